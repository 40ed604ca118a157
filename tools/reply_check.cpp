#include "tools/reply_check.hpp"

#include "lesson/run/activity.hpp"
#include "practice/puzzle_shelf.hpp"
#include "rules/legal_moves.hpp"
#include "search/analysis.hpp"

namespace catur {

namespace {

Analysis analysed(const Position& position, std::optional<Move> move, int positions) {
    Analysis analysis(position, move, {}, positions);
    while (analysis.advance()) {
    }
    return analysis;
}

} // namespace

std::vector<Step> built_in_tasks(const std::vector<std::shared_ptr<const Lesson>>& lessons) {
    std::vector<Step> steps;
    for (const auto& lesson : lessons)
        for (const Step& step : lesson->steps)
            if (std::holds_alternative<Task>(step.body))
                steps.push_back(step);
    for (const PuzzleRow& row : built_in_puzzles())
        steps.push_back(step_of(*built_in_puzzle(row.id)));
    return steps;
}

std::string fault_in_reply(const Step& step, Move move) {
    const Response response = start_activity(step)->play(move);
    const Opponent opponent = std::get<Task>(step.body).opponent;
    if (!response.taken_back || response.line.empty() || opponent == Opponent::captures)
        return "";
    const Position& before = step.game.position();
    const Outlook shown{before.after(move), response.line};
    if (legal_moves(shown.after(1)).empty())
        return "";
    // That is twice what a verdict spends on testing its answer.
    const Assessment verdict = assess(inquiry_into(step.game, move));
    const int effort = full_effort * (verdict.best.wins() ? 2 : 1);
    const int score = analysed(shown.after(1), std::nullopt, effort).best().score;
    const bool claims = response.feedback->title == say("wrong.unsafe.title");
    if (is_won(score)) {
        // Where every reply loses to mate, one that claims nothing and holds out as long is not to blame.
        const Analysis replies = analysed(shown.start, shown.moves.front(), 8 * full_effort);
        if (!claims && replies.best().score <= replies.played().score + 2)
            return "";
        return won_score - score <= 5 ? "loses to a mate in up to three" : "loses to a longer mate";
    }
    const int lead = before.board().lead(before.turn());
    const int claimed = lead - shown.after(shown.moves.size()).board().lead(before.turn());
    // What the learner could have won in any case is not given back by the reply.
    const int due = verdict.best.wins() ? lead : std::max(lead, verdict.best_score);
    return claims && 2 * (due - score) < claimed ? "gives back what it claims" : "";
}

} // namespace catur

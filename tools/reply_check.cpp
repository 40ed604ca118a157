#include "tools/reply_check.hpp"

#include "lesson/run/activity.hpp"
#include "practice/puzzle_shelf.hpp"
#include "rules/legal_moves.hpp"
#include "search/analysis.hpp"

namespace catur {

namespace {

/// For the side to move.
int deeper_score(const Position& position) {
    if (legal_moves(position).empty())
        return is_checkmate(position) ? -won_score : 0;
    // The whole effort of a verdict goes to one line of it, which takes that line about three plies further.
    Analysis analysis(position, std::nullopt, {}, full_effort);
    while (analysis.advance()) {
    }
    return analysis.best().score;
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
    const int score = deeper_score(shown.after(1));
    // Where every reply loses to mate, this one is not to blame.
    if (is_won(score))
        return is_lost(deeper_score(shown.start)) && response.feedback->title == say("wrong.title")
                   ? ""
                   : "loses to mate";
    const int lead = before.board().lead(before.turn());
    const int claimed = lead - shown.after(shown.moves.size()).board().lead(before.turn());
    const bool claims = response.feedback->title == say("wrong.unsafe.title");
    return claims && 2 * (lead - score) < claimed ? "gives back what it claims" : "";
}

} // namespace catur

#include "lesson/solve/solution_words.hpp"

#include "advice/guidance.hpp"
#include "advice/line_words.hpp"
#include "advice/praise.hpp"
#include "base/lists.hpp"
#include "language/names.hpp"
#include "lesson/solve/leeway.hpp"
#include "lesson/solve/refutation.hpp"
#include "rules/legal_moves.hpp"

namespace catur {

Outlook outlook_after(const Game& start, const std::vector<Move>& moves) {
    Outlook line = glance_at(start.position(), moves, {}, inquiry_into(start, {}).last_capture);
    if (line.ideas.empty() && line.gain >= 0)
        credit_defence(line, threat_in(start.position()));
    return line;
}

Advice why_solved(const Step& step, const Task& task, const Game& game) {
    const bool is_puzzle = step.credit && step.credit->lesson.empty();
    const bool is_about_play = task.as<goal::Win>() != nullptr || task.as<goal::Line>() != nullptr ||
                               task.as<goal::OneOf>() != nullptr || task.as<goal::Mate>() != nullptr ||
                               task.as<goal::Safe>() != nullptr || is_puzzle;
    std::vector<Move> moves;
    for (std::size_t at = step.game.plies().size(); at < game.plies().size(); ++at) {
        if (!game.plies()[at].move)
            return {};
        moves.push_back(*game.plies()[at].move);
    }
    if (!is_about_play || !is_contest(task))
        return {};
    const Outlook line = outlook_after(step.game, moves);
    const Voice voice = voice_in(task, line.start.turn());
    const Idea* idea = line.main_idea();
    if (!is_puzzle && !step.done.empty() && (idea == nullptr || !is_tactic(idea->kind)))
        return {};
    constexpr int longest_told = 5;
    if (is_checkmate(game.position()))
        return line.own_moves() <= longest_told ? why_it_mates(line, voice) : Advice();
    if (task.as<goal::Escape>() != nullptr && !line.pays())
        return advice_of(say("solved.way-out").with("deed", deed_clause(line.start, moves.front(), voice)));
    return line.pays() || idea != nullptr || (is_puzzle && moves.size() == 1) ? reason_for(line, voice)
           : is_puzzle                                                        ? advice_of(say("solved.strongest"))
                                                                              : Advice();
}

} // namespace catur

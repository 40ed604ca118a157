#include "classroom/board_verdict.hpp"

#include "advice/fault_words.hpp"
#include "advice/guidance.hpp"
#include "language/names.hpp"
#include "rules/legal_moves.hpp"

namespace catur {

std::vector<Inquiry> inquiries_about(const Game& game) {
    if (is_over(state_of(game)) || legal_moves(game.position()).empty())
        return {};
    std::vector inquiries{inquiry_into(game, std::nullopt)};
    if (!game.plies().empty() && game.plies().back().move) {
        Game before = game;
        before.undo();
        inquiries.push_back(inquiry_into(before, game.plies().back().move));
    }
    return inquiries;
}

Explanation explain_position(const Game& game) {
    Explanation why = explain_state(game);
    const std::vector<Inquiry> inquiries = inquiries_about(game);
    if (inquiries.empty())
        return why;
    const bool is_plain = state_of(game) == State::playing && claims_in(game).empty();
    Assessment here = assess(inquiries.front());
    Phrase last_move;
    if (const auto last = inquiries.size() > 1 ? std::optional(assess(inquiries.back())) : std::nullopt;
        last && last->fault != Fault::none) {
        const Phrase name = move_name(last->before(), last->move());
        const Phrase better = move_name(last->before(), last->best.moves.front());
        // What it allows is the best move now, which is told below.
        const bool allows = last->fault < Fault::misses_win;
        last_move = Phrase::sentences(
            {say(allows ? "survey.allowed" : "survey.missed").with("move", name).with("better", better),
             allows ? Phrase() : reason_for(last->best, {}).why.text});
        if (allows && !last->answer.moves.empty() && !here.best.wins())
            here.best = last->answer;
    }
    const Advice advice = survey(here, {});
    if (is_plain)
        why = {.title = say("board.turn").with("side", side_name(game.position().turn())),
               .topic = advice.why.topic};
    why.text = Phrase::paragraphs({why.text, last_move, advice.why.text});
    why.markup.add(advice.why.markup);
    return why;
}

} // namespace catur

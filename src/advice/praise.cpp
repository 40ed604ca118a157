#include "advice/praise.hpp"

#include "advice/line_words.hpp"
#include "base/lists.hpp"
#include "language/names.hpp"
#include "rules/legal_moves.hpp"

namespace catur {

int merit_of(const Assessment& move, std::optional<Square> last_capture) {
    const Outlook& line = move.played;
    const Idea* idea = line.main_idea();
    if (move.played_score < move.best_score || idea == nullptr || legal_moves(move.before()).size() == 1)
        return 0;
    constexpr int trick = 10;
    if (line.wins())
        return line.own_moves() == 1 || line.own_moves() > 3 || move.before().board().occupied().count() < 6
                   ? 2
                   : 2 * trick;
    if (idea->kind == Idea::Kind::save_piece || idea->kind == Idea::Kind::stop_mate)
        return 1;
    if (!line.pays() || idea->ply > 0)
        return 0;
    if (is_tactic(idea->kind) && line.gain >= 2)
        return trick + line.gain;
    // Anybody takes back.
    return move.move().to() == last_capture || idea->kind == Idea::Kind::promotion ? 0 : line.gain;
}

Advice praise_for(const Assessment& move, const Voice& voice) {
    Advice advice = idea_clause(move.played, voice);
    advice.why.text = sentence_of(advice.why.text);
    if (move.played.wins())
        advice = {{.text = say("praise.forces-win")
                               .with("who", voice.who(move.before().turn()))
                               .with("count", move.played.own_moves() - 1)}};
    else
        advice.why.markup = marks_of(*move.played.main_idea(), Arrow::Kind::guide);
    advice.why.tone = Tone::success;
    advice.why.title = say("praise.title");
    return advice;
}

Bitboard flights_in(const Position& position) {
    Bitboard squares;
    for (const Move move : legal_moves(position))
        if (position.mover(move).role == Role::king)
            squares |= move.to();
    return squares;
}

Advice why_it_mates(const Outlook& line, const Voice& voice) {
    Advice advice;
    const Idea* idea = line.main_idea();
    if (idea != nullptr && is_tactic(idea->kind)) {
        advice = idea_clause(line, voice);
        advice.why.text = sentence_of(advice.why.text);
    } else if (line.moves.size() > 1 && line.after(1).in_check()) {
        advice = advice_of(say("mates.by-force").with("side", side_name(other(line.start.turn()))));
    } else if (line.moves.size() > 1) {
        const Bitboard closed =
            line.start.in_check() ? Bitboard() : flights_in(line.start.after_pass()) - flights_in(line.after(1));
        advice = advice_of(
            say(closed.any() ? "mates.by-closing" : "mates.quietly").with("squares", square_names(closed)));
    }
    if (any_of(line.ideas, [](const Idea& each) { return each.kind == Idea::Kind::back_rank; }))
        advice.add({{.text = say("mates.back-rank")}, {}, {Idea::Kind::back_rank}});
    advice.add({{}, {}, {Idea::Kind::mate}});
    return advice;
}

} // namespace catur

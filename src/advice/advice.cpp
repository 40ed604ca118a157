#include "advice/advice.hpp"

#include "base/lists.hpp"
#include "language/names.hpp"

namespace catur {

Phrase Voice::who(Color side) const {
    return side == you ? say("advice.you") : side_name(side);
}

Phrase Voice::piece(const Board& board, Square square) const {
    return board.piece_on(square).color == you ? your_piece_on(board, square) : piece_on(board, square);
}

Phrase Voice::pieces(const Board& board, Bitboard squares) const {
    std::vector<Phrase> all;
    for (const Bitboard group : {squares & board.of(Role::king), squares - board.of(Role::king)})
        for (const Square square : group)
            all.push_back(piece(board, square));
    return Phrase::all_of(std::move(all));
}

void Advice::add(const Advice& more) {
    why.text = Phrase::sentences({why.text, more.why.text});
    why.markup.add(more.why.markup);
    if (why.title.empty())
        why.title = more.why.title;
    if (why.topic.empty())
        why.topic = more.why.topic;
    if (shown.moves.empty())
        shown = more.shown;
    for (const Idea::Kind idea : more.ideas)
        if (!contains(ideas, idea))
            ideas.push_back(idea);
}

Advice advice_of(Phrase text) {
    return {{.text = std::move(text)}};
}

Markup marks_of(const Idea& idea, Arrow::Kind kind) {
    using enum Idea::Kind;
    Markup markup;
    const bool is_line = idea.kind == pin || idea.kind == skewer;
    if (is_line)
        markup.add(Arrow{idea.piece, idea.beyond, kind});
    else if (idea.kind == fork || idea.kind == discovered_attack || idea.kind == double_check ||
             idea.kind == trapped_piece)
        for (const Square target : idea.targets)
            markup.add(Arrow{idea.piece, target, kind});
    if (is_line || idea.kind == deflection || idea.kind == remove_defender)
        markup.add(Mark::spot, idea.beyond);
    if (is_tactic(idea.kind))
        markup.add(Mark::spot, idea.targets);
    return markup;
}

Frame play_on(Game& game, Move move) {
    Phrase caption = move_in_words(game.position(), move);
    game.play(move);
    return {diagram_of(game), std::move(caption)};
}

std::vector<Frame> film_of(Game game, const Outlook& line) {
    std::vector<Frame> film;
    for (const Move move : line.moves) {
        film.push_back(play_on(game, move));
        if (film.size() % 2 == 1)
            film.back().diagram.markup.add(Arrow{move.from(), move.to(), Arrow::Kind::danger});
    }
    if (const Idea* idea = line.main_idea(); idea != nullptr && !line.wins())
        film[idea->ply].diagram.markup.add(marks_of(*idea, Arrow::Kind::danger));
    return film;
}

} // namespace catur

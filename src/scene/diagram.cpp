#include "scene/diagram.hpp"

#include "base/lists.hpp"

#include <numeric>

namespace catur {

void Markup::add(const Markup& more) {
    for (std::size_t mark = 0; mark < mark_count; ++mark)
        marks_[mark] |= more.marks_[mark];
    append(arrows_, more.arrows_);
    append(ghosts_, more.ghosts_);
    add(more.drawings_);
}

void Markup::add(const std::vector<Drawing>& drawings) {
    append(drawings_, drawings);
}

PieceIds::PieceIds() {
    std::iota(ids_.begin(), ids_.end(), std::uint8_t{0});
}

Diagram diagram_of(const Game& game) {
    Diagram diagram{game.board(), {}};
    for (const auto& [before, move] : game.plies()) {
        if (!move)
            continue;
        diagram.captures += before.is_capture(*move) ? 1 : 0;
        diagram.ids.move(move->from(), move->to());
        if (move->is_castling()) {
            const Castling castling = castling_toward(before.turn(), move->to());
            diagram.ids.move(castling.rook_from(), castling.rook_to());
        }
    }
    if (const Game::Ply* ply = game.last_move(); ply != nullptr && ply->move)
        diagram.markup.add(Mark::last_move, Bitboard(ply->move->from()) | ply->move->to());
    if (game.position().in_check())
        diagram.markup.add(Mark::check, game.board().of(game.position().turn(), Role::king));
    return diagram;
}

std::vector<Drawing> drawings_of(const Markup& markup) {
    std::vector<Drawing> drawings = markup.drawings();
    for (const Arrow& arrow : markup.arrows())
        toggle(drawings, {arrow.from, arrow.to});
    for (const Square square : markup.squares(Mark::spot))
        toggle(drawings, {square, square, Drawing::Ink::green, Drawing::Form::box});
    for (const Square square : markup.squares(Mark::star))
        toggle(drawings, {square, square, Drawing::Ink::yellow, Drawing::Form::star});
    return drawings;
}

} // namespace catur

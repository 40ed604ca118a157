#include "ui/board/promotion_chooser.hpp"

#include "language/names.hpp"
#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/widgets.hpp"

namespace catur {

void promotion_chooser(Gui& gui, const BoardLayout& layout, const Promotion& promotion) {
    const Rect board = layout.squares();
    const float size = layout.square_size();
    // The board is small on a phone, and when the text is zoomed. Then the words take more of the card.
    const float scale = std::max(size / gui.px(88), std::min(size / gui.px(56), 1.0F));
    // In the far half, since the choice may depend on the pieces round the pawn.
    Rect card = board.inset(size * (scale < 1 ? 0.15F : 0.7F), size * 2.25F);
    card.y += size * (layout.rect(promotion.to).y < board.centre().y ? 2.0F : -2.0F);
    canvas::fill(board, faded(shade, 0.22F));
    canvas::piece({promotion.pieces.front().color, Role::pawn}, layout.rect(promotion.to));
    canvas::fill(card, gui.colours().page, size / 5);

    Rect inner = card.inset(size * 0.25F, size * 0.15F);
    gui.label(say("lesson.promote"), {24 * scale, Weight::bold}, inner.cut_top(size * 0.7F), gui.colours().ink,
              Align::centre);
    Rect footer = inner.cut_bottom(size * 0.55F, size * 0.1F);
    const float pitch = inner.width / 4;
    Rect row = inner.inset(pitch * static_cast<float>(4 - promotion.pieces.size()) / 2, 0);
    for (std::size_t at = 0; at < promotion.pieces.size(); ++at) {
        const Piece piece = promotion.pieces[at];
        Rect rect = row.cut_left(pitch).inset(size * 0.07F, 0);
        if (tile(gui, "promote-" + std::string(name(piece.role)), rect, role_name(piece.role)))
            gui.ask(Action(action::Choose{at}));
        gui.label(Phrase::literal(std::to_string(at + 1)), {14 * scale},
                  Rect(rect).cut_top(size * 0.35F).inset(size * 0.12F, 0), gui.colours().quiet_ink);
        gui.label(say("quiz.role").with("role", role_name(piece.role)), {18 * scale, Weight::bold},
                  rect.cut_bottom(size * 0.55F), gui.colours().ink, Align::centre);
        loose_piece(gui, piece, Rect::around(rect.centre() + Point{0, size * 0.08F}, size * 1.15F));
    }

    footer.cut_left((footer.width - gui.width_of(say("lesson.cancel"), {17 * scale, Weight::bold})) / 2);
    const auto* press = gui.event<input::Press>();
    if (link(gui, "cancel", footer, say("lesson.cancel"), Align::left, 17 * scale) || gui.take(Key::escape) ||
        (press != nullptr && board.has(press->at) && !card.has(press->at)))
        gui.ask(Action(action::Cancel{}));
    else if (gui.controls().focus().empty() && gui.take(Key::enter))
        gui.ask(Action(action::Choose{0}));
}

} // namespace catur

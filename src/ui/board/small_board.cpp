#include "ui/board/small_board.hpp"

#include "ui/board/board_painter.hpp"
#include "ui/toolkit/canvas.hpp"

namespace catur {

void small_board(Gui& gui, Rect rect, const Diagram& diagram, Color viewpoint) {
    if (!canvas::is_in_view(rect))
        return;
    // A layout leaves room for a frame.
    const BoardLayout layout(rect.inset(-rect.width * 0.036F), viewpoint);
    const BoardColours& colours = gui.colours().board;
    canvas::fill(layout.squares().inset(-1), colours.frame);
    canvas::paint({Paint::Kind::squares}, layout.squares(), {0, 0, 8, 8}, colours.dark_square);
    paint_under_pieces(layout, diagram, colours);
    for (const Square square : diagram.board.occupied())
        canvas::piece(diagram.board.piece_on(square), layout.rect(square));
    paint_over_pieces(layout, diagram, colours);
}

} // namespace catur

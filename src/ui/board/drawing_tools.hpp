#pragma once

#include "ui/board/board_view.hpp"

namespace catur {

/// For touch boards, which have no right button: the hand, the five forms, the four inks, and a way to rub out.
void drawing_tools(Gui& gui, Rect row, BoardView& board);

/// In the square `from`, or for an arrow from there to the square `to`.
void paint_drawing(const Drawing& drawing, Rect from, Rect to, bool is_taken = false);

} // namespace catur

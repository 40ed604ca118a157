#pragma once

#include "scene/scene.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/toolkit/gui.hpp"

// The layers of a board, from the bottom up. The pieces go between the last two.

namespace catur {

void paint_squares(Gui& gui, const BoardLayout& layout, const Scene& scene);
void paint_under_pieces(const BoardLayout& layout, const Diagram& diagram, const BoardColours& colours);
void paint_over_pieces(const BoardLayout& layout, const Diagram& diagram, const BoardColours& colours);

} // namespace catur

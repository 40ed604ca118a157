#pragma once

#include "scene/scene.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/toolkit/gui.hpp"

namespace catur {

/// The pieces that a pawn may become, over a dimmed board. Escape or a click beside them cancels.
void promotion_chooser(Gui& gui, const BoardLayout& layout, const Promotion& promotion);

} // namespace catur

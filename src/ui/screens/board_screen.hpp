#pragma once

#include "ui/board/scene_view.hpp"

namespace catur {

/// The teacher's board, with its tools beside it.
void board_screen(Gui& gui, SceneView& view);

/// Undo, redo, the clipboard, and going through the moves.
void take_board_keys(Gui& gui);

} // namespace catur

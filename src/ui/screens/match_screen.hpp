#pragma once

#include "ui/board/scene_view.hpp"

namespace catur {

/// A game being played: the players and their clocks, the coach, and the moves.
void match_screen(Gui& gui, SceneView& view);

} // namespace catur

#pragma once

#include "ui/board/scene_view.hpp"

namespace catur {

/// A step of a lesson, or a page of the rule book: the board, and the words beside it.
void lesson_screen(Gui& gui, SceneView& view);

} // namespace catur

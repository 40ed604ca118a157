#pragma once

#include "ui/board/scene_view.hpp"
#include "ui/screens/class/class_panel.hpp"

namespace catur {

/// A lesson or the teacher's board before a class: large words, few buttons, and a presenter's remote.
void presenting_screen(Gui& gui, SceneView& view, ClassPanel& class_panel);

} // namespace catur

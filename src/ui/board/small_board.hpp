#pragma once

#include "scene/diagram.hpp"
#include "ui/toolkit/gui.hpp"

namespace catur {

/// Only to be looked at, and with no frame.
void small_board(Gui& gui, Rect rect, const Diagram& diagram, Color viewpoint);

} // namespace catur

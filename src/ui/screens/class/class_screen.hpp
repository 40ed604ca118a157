#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// What to teach again and to whom, who has handed homework in, who is ahead, and a row for each pupil.
void class_screen(Gui& gui);

} // namespace catur

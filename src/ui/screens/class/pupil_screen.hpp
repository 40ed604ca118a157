#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// One pupil, for their teacher: the mark and its working, what they need, and their latest mistakes.
void pupil_screen(Gui& gui);

} // namespace catur

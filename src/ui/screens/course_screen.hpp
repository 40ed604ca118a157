#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// Where to go on, the short path, and every lesson by chapter.
void course_screen(Gui& gui);

} // namespace catur

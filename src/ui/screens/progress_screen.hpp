#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// A learner's weak rules and strengths as bars, each of which leads to its lesson.
void progress_screen(Gui& gui);

} // namespace catur

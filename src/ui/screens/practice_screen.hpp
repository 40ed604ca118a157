#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// The one button that suits the learner, every theme by hand, and the import.
void practice_screen(Gui& gui);

} // namespace catur

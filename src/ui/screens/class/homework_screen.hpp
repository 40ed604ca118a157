#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// Who has handed one piece of homework in, and how much of it is done.
void homework_screen(Gui& gui);

} // namespace catur

#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// Text size and motion, and what the keys do.
void settings_screen(Gui& gui);

} // namespace catur

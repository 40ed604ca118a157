#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// The class at a glance: the rules that it breaks most, and a grid of pupils by lessons.
void pupils_screen(Gui& gui);

} // namespace catur

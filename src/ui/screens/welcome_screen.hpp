#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// The first start: one click picks the language.
void welcome_screen(Gui& gui);

} // namespace catur

#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

void worksheet_screen(Gui& gui);

} // namespace catur

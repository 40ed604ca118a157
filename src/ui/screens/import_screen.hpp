#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

void import_screen(Gui& gui);

} // namespace catur

#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

void editor_screen(Gui& gui);

} // namespace catur

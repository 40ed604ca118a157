#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// The end of term: every mark with its working, and the files to save.
void reports_screen(Gui& gui);

} // namespace catur

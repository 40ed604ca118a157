#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// The games of a PGN file, narrowed by whatever is typed.
void games_screen(Gui& gui);

} // namespace catur

#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// Starting a tournament, who plays, its pairings and its standings.
void tournament_screen(Gui& gui);

} // namespace catur

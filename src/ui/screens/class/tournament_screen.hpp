#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// Starting a tournament, who plays, its pairings and its standings: as a page, or filling the projector.
void tournament_screen(Gui& gui);

} // namespace catur

#pragma once

#include "app/class/tournament_place.hpp"
#include "ui/toolkit/gui.hpp"

namespace catur {

/// A round's pairings, or the standings, as large as the screen allows.
void projected_tournament(Gui& gui, const TournamentPlace& place);

} // namespace catur

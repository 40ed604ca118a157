#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// While presenting: which class is here, who is away, the teams, and calling a pupil by name.
void open_meeting(Gui& gui);

/// Teams are named after pieces.
Piece team_piece(int team);
Phrase team_title(int team);

} // namespace catur

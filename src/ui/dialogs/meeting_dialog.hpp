#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// While presenting: which class is here, who is away, the teams, and calling a pupil by name.
void open_meeting(Gui& gui);

/// Teams are named after pieces.
Piece team_piece(int team);
Phrase team_title(int team);

/// Not those of the first two choices.
constexpr Rgba team_colour(int team) {
    return group_colour(2 + static_cast<std::size_t>(team * 2 % 4 + team / 2));
}

} // namespace catur

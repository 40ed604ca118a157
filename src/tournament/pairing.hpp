#pragma once

#include "tournament/tournament.hpp"

namespace catur {

/// Adds a round for those who are present. False if the last one is unfinished, or no two of them have yet to meet.
///
/// An all-play-all follows its Berger table. The games that it has to leave out, because somebody was away or came
/// late, are played whenever both players are free, and in extra rounds at the end.
bool pair_next_round(Tournament& tournament);

/// Somebody has come or gone. If a round is being played, their open game is called off, and all who are left
/// without one are paired among themselves. The other games stand.
void set_presence(Tournament& tournament, Player player, bool is_present);

} // namespace catur

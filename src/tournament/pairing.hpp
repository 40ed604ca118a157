#pragma once

#include "tournament/tournament.hpp"

#include <optional>
#include <vector>

namespace catur {

/// Adds a round for those who are present. False if the last one is unfinished, or no two of them have yet to meet.
///
/// An all-play-all follows its Berger table. The games that it has to leave out, because somebody was away or came
/// late, are played whenever both players are free, and in extra rounds at the end.
bool pair_next_round(Tournament& tournament);

/// Somebody has come or gone. If a round is being played, their open game is called off, and all who are left
/// without one are paired among themselves. The other games stand.
void set_presence(Tournament& tournament, std::vector<char> is_present);

/// Makes the standings final, without a last round that was never played. False while results are missing.
bool finish(Tournament& tournament);

/// Of an all-play-all, for as long as it keeps to its table.
std::optional<int> rounds_in_all(const Tournament& tournament);

} // namespace catur

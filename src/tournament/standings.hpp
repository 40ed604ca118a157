#pragma once

#include "tournament/tournament.hpp"

#include <vector>

namespace catur {

/// What one player has done so far.
struct PlayerRecord {
    Player player = 0;
    int place = 0;     ///< from 1; shared where points and tie-breaks are all equal
    int halves = 0;    ///< points, doubled
    int tie_break = 0; ///< in quarter points: Buchholz in a Swiss, and Sonneborn-Berger in an all-play-all
    int wins = 0;
    int byes = 0;
    int whites_ahead = 0;  ///< games as White, less games as Black
    int latest_colour = 0; ///< 1 for White, -1 for Black
    std::vector<Player> opponents;
};

/// By player, and without places. A bye is a point in a Swiss, and nothing in an all-play-all.
std::vector<PlayerRecord> records_in(const Tournament& tournament);

/// Of those who have taken part in any round, the best first.
std::vector<PlayerRecord> standings_of(const Tournament& tournament);

} // namespace catur

#pragma once

#include "tournament/standings.hpp"

#include <functional>
#include <vector>

namespace catur {

/// Nobody should have more games than this in one colour beyond those in the other.
inline constexpr int most_colour_lead = 2;

/// Pairs `players` by their records, in this order of importance: only as `may_meet` allows, as many games as can
/// be, byes for those who have had the fewest, colours within the limit, and equal scores with the top half against
/// the bottom half.
Round swiss_round(std::vector<Player> players, const std::vector<PlayerRecord>& records,
                  const std::function<bool(Player, Player)>& may_meet);

} // namespace catur

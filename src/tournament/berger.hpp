#pragma once

#include "tournament/tournament.hpp"

#include <vector>

namespace catur {

/// How many rounds so many players need, for each to meet each.
int berger_rounds(int players);

/// That round of the Berger table, counted from 0. With an odd number, the player who rests is in no game.
std::vector<Pairing> berger_round(const std::vector<Player>& seeds, int round);

} // namespace catur

#pragma once

#include "scene/explanation.hpp"
#include "search/assessment.hpp"

namespace catur {

/// What explain_position() has to assess.
std::vector<Inquiry> inquiries_about(const Game& game);

/// For a teacher who need not play: the state of the game, what the last move allowed, the threat and the best
/// move.
Explanation explain_position(const Game& game);

} // namespace catur

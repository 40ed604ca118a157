#pragma once

#include "base/json.hpp"
#include "search/ideas.hpp"

namespace catur {

/// Adds the fields that `coach` and `review` share: the ideas named, the line shown, and the best move.
void add_advice(Json& json, const std::vector<Idea::Kind>& ideas, const std::vector<Move>& line, Move best);

} // namespace catur

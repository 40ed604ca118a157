#pragma once

#include "practice/puzzle.hpp"
#include "search/assessment.hpp"

namespace catur {

// A moment of a learner's own game as a puzzle. Its id holds the whole position, so it needs no other storage.

std::string turning_point_id(const Position& position);
/// None if `id` is not such an id.
std::optional<Puzzle> turning_point(std::string_view id);
/// Any move that the coach would let pass in the position of `moment`.
Task turning_point_task(const Assessment& moment);

} // namespace catur

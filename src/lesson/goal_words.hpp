#pragma once

#include "base/phrase.hpp"
#include "lesson/solve/referee.hpp"

namespace catur {

/// The goal as an instruction. `start` is the position in which the task began.
Phrase goal_words(const Task& task, const Position& start);

/// What a move that was meant to meet the goal did instead. Empty if there is nothing more exact to say than that
/// it did not.
Phrase miss_words(const Task& task, const TaskState& state, Move move, const TaskState& next);

} // namespace catur

#pragma once

#include "lesson/solve/wrong_move.hpp"

namespace catur {

// Why a legal move is not the answer to a task.

Refutation refute(const Task& task, const WrongMove& wrong);

/// How a task speaks to the side that solves it.
Voice voice_in(const Task& task, Color learner);

} // namespace catur

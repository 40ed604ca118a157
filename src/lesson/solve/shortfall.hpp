#pragma once

#include "lesson/solve/wrong_move.hpp"

namespace catur {

// What a move that does no harm fails to do for its task.

/// How the move misses a goal that one move would meet.
Phrase miss_in(const Task& task, const WrongMove& wrong);

/// In the terms of the goal alone.
Refutation fell_short(const Task& task, const WrongMove& wrong);

/// By comparing the move with the solution.
Refutation lacking(const Task& task, const WrongMove& wrong, const Assessment& move, const Voice& voice);

/// The author's reason, or else ours.
Advice what_to_seek(const Task& task, const Outlook& wanted, const Voice& voice);

} // namespace catur

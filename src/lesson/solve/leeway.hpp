#pragma once

#include "lesson/solve/referee.hpp"
#include "search/assessment.hpp"

namespace catur {

// The solver judges by a goal and a glance at the captures. Where an assessment knows better, the task gives way.

/// The opponent answers in earnest, so the task is a piece of a real game.
bool is_contest(const Task& task);

/// Whether a move that the solver turns down with this verdict is worth assessing.
bool needs_assessment(const Task& task, Verdict verdict);

/// The task changed so that `move` solves it or leads to its solution; none if the move is not as good as `wanted`.
std::optional<Task> task_accepting(const Task& task, const Turn& turn, const Assessment& move,
                                   const Outlook& wanted);

} // namespace catur

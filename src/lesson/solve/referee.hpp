#pragma once

#include "lesson/goal.hpp"
#include "search/budget.hpp"

// The rules of a task. The solver and the running lesson both play by these, so what is proved is what happens.

namespace catur {

/// A moment in a task.
struct TaskState {
    Position position;
    Bitboard marked; ///< the stars still to collect, or where the goal's pieces now stand
    int moves_made = 0;
};

enum class Verdict : std::uint8_t {
    met,
    goes_on,
    wrong_piece,
    off_line,
    unsafe,
    checks_still_opponent,
    spoils_reply, ///< the scripted reply cannot be played
    hopeless,     ///< what the goal needs is gone
};

struct Turn {
    Verdict verdict;
    TaskState state; ///< after the learner's move
};

/// Whether `side` still has the right to castle as the goal asks.
bool has_right(const goal::Castle& castle, const Setup& setup, Color side);

TaskState first_state(const Task& task, const Position& position);

bool is_met_at_start(const Task& task, const TaskState& state, Budget& budget);

Turn take_turn(const Task& task, const TaskState& state, Move move, Budget& budget);

/// The scripted reply to a turn that goes on; none if the opponent stands still.
std::optional<Move> scripted_reply(const Task& task, const TaskState& state);

/// The state after the opponent's reply, or after it has stood still.
TaskState after_reply(const Task& task, const TaskState& state, std::optional<Move> reply);

} // namespace catur

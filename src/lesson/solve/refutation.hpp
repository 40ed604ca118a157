#pragma once

#include "lesson/solve/solver.hpp"
#include "scene/explanation.hpp"

// Why a legal move is wrong. Only what has been proved is said.

namespace catur {

struct Refutation {
    Explanation why;           ///< its marks are for the board after the move and the reply
    std::optional<Move> reply; ///< to be shown
    bool proved = true;        ///< false if the solver merely found no way on
    int points_lost = 0;
};

/// Whether a loss is put in points, which the early lessons have not taught yet.
enum class Counting : std::uint8_t { none, points };

/// The mate or the win of material that `move` allows, if it allows one.
std::optional<Refutation> explain_blunder(const Position& before, Move move, Counting counting);

/// A move of a task that is taken back.
struct WrongMove {
    const Game& game; ///< with the move played
    TaskState before;
    Move move;
    Turn turn;
    std::optional<int> moves_left; ///< after this one
    Defence defence;               ///< asked for only if the turn went on
};

Refutation refute(const Task& task, const WrongMove& wrong);

struct Exchange {
    int points = 0; ///< for the side that captures first
    Explanation why;
};

/// Counts a capture and the best captures that follow it. None if they lead to mate or cannot be worked out.
std::optional<Exchange> explain_exchange(const Position& position, Move capture);

} // namespace catur

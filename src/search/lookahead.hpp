#pragma once

#include "rules/ways_to_win.hpp"
#include "search/budget.hpp"
#include "search/evaluation.hpp"

namespace catur {

/// A won game scores this, less the plies that it takes.
inline constexpr int winning_score = 100'000;

constexpr bool is_decisive(int score) {
    return score > winning_score / 2 || score < -winning_score / 2;
}

/// How far, and at what, a search looks.
struct SearchLimits {
    int replies = 0;          ///< the plies after the move in question, in which every move is tried
    bool settles = true;      ///< then it follows the captures to their end
    bool points_only = false; ///< it counts material alone, so that its scores are facts and not opinions
    WaysToWin ways;
};

/// The worth of `move` to the side that plays it, in hundredths of a pawn. A score at or below `floor` only says
/// that the move is no better than that.
int score_of(const Position& position, Move move, const SearchLimits& limits, Budget& budget,
             int floor = -winning_score);

struct ScoredMove {
    Move move;
    int score = 0;
};

/// None if there is no move.
std::optional<ScoredMove> best_move(const Position& position, const SearchLimits& limits, Budget& budget);

} // namespace catur

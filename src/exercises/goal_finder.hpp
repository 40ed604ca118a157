#pragma once

#include "base/phrase.hpp"
#include "base/result.hpp"
#include "rules/position.hpp"

namespace catur {

/// What an author gives as the answer to a position.
struct GivenSolution {
    Position start;
    std::vector<Move> line;    ///< ends with the learner's move; empty if there is none
    std::vector<Move> as_good; ///< as its first move
    int mate_in = 0;           ///< where the author says so
    bool is_scripted = false;  ///< the opponent's moves are part of a story, and nobody says that they are best
};

/// In a lesson script's words.
struct FoundGoal {
    std::string goal;
    std::optional<int> limit;
    std::string solution;
    int moves = 1; ///< the learner's
    Phrase remark; ///< what the author may want to look at
};

/// A mate or a win of points where that can be proved, so that every way to it counts; otherwise the line itself.
/// The error says why the solution is wrong, or that there is no clear one to be found.
Result<FoundGoal, Phrase> find_goal(const GivenSolution& given);

} // namespace catur

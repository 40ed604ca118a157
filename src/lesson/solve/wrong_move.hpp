#pragma once

#include "advice/advice.hpp"
#include "lesson/solve/solver.hpp"
#include "search/assessment.hpp"

namespace catur {

/// A move of a task that is taken back.
struct WrongMove {
    const Game& game; ///< with the move played
    TaskState before;
    Move move;
    Turn turn;
    std::optional<int> moves_left; ///< after this one
    Defence defence;               ///< asked for only if the turn went on
    /// None where the opponent would not answer, so that what it could do is beside the point.
    std::optional<Assessment> assessment;
    Outlook wanted;          ///< a solution from before the move, if there is an assessment
    bool has_author = false; ///< whose words may have told the learner to give something up
};

struct Refutation {
    Advice advice;
    bool is_slip = true; ///< not for a good move, nor where the solver merely found no way on
};

template <class... Kinds>
bool asks_for(const Task& task) {
    return (... || std::holds_alternative<Kinds>(task.goal));
}

/// The best move is wanted, as against one that practises a rule.
inline bool asks_for_best(const Task& task) {
    const auto* line = task.as<goal::Line>();
    return asks_for<goal::Win, goal::OneOf>(task) || (line != nullptr && line->notation.empty());
}

} // namespace catur

#include "tools/cross_check.hpp"

#include "base/lists.hpp"
#include "lesson/solve/prover.hpp"
#include "notation/write_move.hpp"
#include "rules/legal_moves.hpp"

namespace catur {

std::vector<Move> solutions_of(const Puzzle& puzzle) {
    return accepted_first_moves(step_of(puzzle));
}

bool stockfish_agrees(const Puzzle& puzzle, const std::vector<Move>& solutions,
                      const std::vector<Opinion>& opinions, int slack) {
    const Task task = proved_task(puzzle.theme, puzzle.game.position(), puzzle.line);
    int worst_accepted = stockfish_mate;
    int best_accepted = -stockfish_mate;
    int best_rejected = -stockfish_mate;
    std::size_t listed = 0;
    for (const Opinion& opinion : opinions) {
        if (any_of(solutions, [&](Move move) { return coordinates(move.attempt()) == opinion.line.front(); })) {
            ++listed;
            worst_accepted = std::min(worst_accepted, opinion.score);
            best_accepted = std::max(best_accepted, opinion.score);
        } else {
            best_rejected = std::max(best_rejected, opinion.score);
        }
    }
    // A move that does not promote may be as strong, but it is not what was asked for.
    if (task.as<goal::Promote>() != nullptr)
        return listed > 0 && worst_accepted > std::max(best_rejected - 100, 0) - slack;
    if (listed < solutions.size())
        return false;
    if (task.as<goal::Mate>() != nullptr) {
        const int in_time = stockfish_mate - 100 * *task.limit;
        return best_rejected < in_time && worst_accepted >= in_time;
    }
    // Of many ways to save a piece some are poorer, but none may lose as much as the piece.
    const int spread = task.as<goal::Safe>() != nullptr ? 250 : 150;
    return best_rejected <= best_accepted - 150 + slack && worst_accepted >= best_accepted - spread - slack &&
           best_rejected <= worst_accepted + slack && best_accepted > -500 - slack;
}

} // namespace catur

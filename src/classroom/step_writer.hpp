#pragma once

#include "base/script.hpp"
#include "classroom/teaching_board.hpp"

#include <span>

namespace catur {

// Between a step's section of a lesson script and the teacher's board. Only what has changed is written anew.

/// What a board can be made into.
struct StepRecipe {
    std::string_view name;
    std::string_view kind;  ///< of step
    std::string_view lines; ///< of the script, where they do not depend on the board
};

std::span<const StepRecipe> step_recipes();
/// The index of the one that the step was made by, if any was.
std::optional<std::size_t> recipe_of(const Section& section);

/// Along the main line. A side that stands still has none.
std::vector<std::optional<Move>> moves_from(const GameTree& tree, GameTree::Index from);

/// A nameless page that shows the board.
Section page_of(const TeachingBoard::State& board);
/// A nameless step, read back and proved; or why the board does not make such a step.
Result<Section, Phrase> write_step(const TeachingBoard::State& board, const StepRecipe& recipe,
                                   std::string_view words);

/// Its position, marks and moves, as far as they can be read.
TeachingBoard::State board_of(const Section& section);
/// With the same words and the same kind of goal. The moves are those that lead to the one on show, and on from it.
Result<Section, Phrase> with_board(Section section, const TeachingBoard::State& board);
/// With the same words and board, read back and proved.
Result<Section, Phrase> with_goal(Section section, const StepRecipe& recipe);

/// A lesson's problem, without the keys of its script where there are plainer words.
Phrase plain_problem(const Phrase& problem);

} // namespace catur

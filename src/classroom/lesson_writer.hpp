#pragma once

#include "classroom/homework.hpp"
#include "classroom/teaching_board.hpp"

namespace catur {

// Writes the text of ordinary .lesson files, and leaves the rest of a file as its author typed it.

/// What a board can be made into.
struct StepRecipe {
    std::string_view name;
    std::string_view kind;  ///< of step
    std::string_view lines; ///< of the script, where they do not depend on the board
};

std::span<const StepRecipe> step_recipes();

/// The step's section, read back and proved; or why the board does not make such a step.
Result<std::string, Phrase> write_step(const TeachingBoard::State& board, const StepRecipe& recipe,
                                       std::string_view words);

/// The name was made by write_header(), so no other lesson has it.
bool is_lasting_name(std::string_view name);
/// Progress is kept under the lesson's name, so that gets a random ending: the title may be used again.
std::string write_header(std::string_view title, std::string_view icon);
/// Gives the step a name that the script does not have yet.
std::string with_step(std::string script, std::string_view step);
/// Without the section that begins on `line`.
std::string without_step(std::string_view script, int line);

std::string write_homework(const Homework& homework);

} // namespace catur

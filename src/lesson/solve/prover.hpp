#pragma once

#include "lesson/read/read_lesson.hpp"

namespace catur {

/// What stops the step from being solved as it is written. Only a task can have such a problem: every other
/// exercise gets its answer while it is read.
std::optional<Problem> prove(const Step& step);

/// Reads a lesson file and proves its steps.
LessonReading check_lesson(std::string_view bytes, Standard standard, const IncludeResolver& resolve = {});

/// For an author: how a proved exercise is solved, and for a task, every first move that is accepted.
Phrase solution_words(const Step& step);

/// Of a task.
std::vector<Move> accepted_first_moves(const Step& step);

} // namespace catur

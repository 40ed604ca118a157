#pragma once

#include "lesson/lesson.hpp"
#include "lesson/read/form.hpp"

namespace catur {

inline constexpr int most_answers = 6;

/// Gives `step` the body of a `quiz`: the author's choices, or a question that the rules core answers.
void read_quiz(Form& form, const std::optional<Game>& game, Step& step);

} // namespace catur

#pragma once

#include "lesson/lesson.hpp"
#include "lesson/read/form.hpp"

namespace catur {

/// The `goal` of a `squares` step, with its answer worked out from the board.
Marking read_squares(Form& form, const std::optional<Game>& game);

/// The `missing` pieces of a `place` step, one kind a round.
Marking read_place(Form& form, const std::optional<Game>& game);

} // namespace catur

#pragma once

#include "advice/review.hpp"
#include "lesson/lesson.hpp"

namespace catur {

/// A review to step through: an overview, each turning point to try again and then with its better move, and the
/// best move of the game.
Lesson review_lesson(const Review& review);

} // namespace catur

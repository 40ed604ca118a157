#pragma once

#include "advice/advice.hpp"
#include "lesson/lesson.hpp"

namespace catur {

/// `moves`, and what they come to; a defence gets the credit for the threat that it meets.
Outlook outlook_after(const Game& start, const std::vector<Move>& moves);

/// Why the moves from the step's start to `game` work. Empty where the goal or the author has said it all.
Advice why_solved(const Step& step, const Task& task, const Game& game);

} // namespace catur

#pragma once

#include "lesson/goal.hpp"
#include "lesson/read/form.hpp"
#include "rules/game.hpp"

namespace catur {

inline constexpr int most_task_moves = 50;

/// `goal`, `opponent`, `replies`, `moves`, `with` and `because`. Without a game it can check only their form.
Task read_task(Form& form, const std::optional<Game>& game);

} // namespace catur

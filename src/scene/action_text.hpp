#pragma once

#include "scene/action.hpp"

#include <optional>

namespace catur {

// The actions that change a step or a game, as they are stored: "try e7 e8 Q", "choose 2", "hint".

/// Empty for those that only draw.
std::string write_action(const Action& action);
std::optional<Action> read_action(std::string_view text);

} // namespace catur

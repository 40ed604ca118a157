#pragma once

#include "scene/action.hpp"
#include "scene/scene.hpp"

namespace catur {

/// A move, squares, a choice, text to be judged as it is, or why it is none of what the scene waits for.
using TypedAnswer = std::variant<Attempt, std::vector<Square>, action::Choose, action::Type, Explanation>;

TypedAnswer read_typed_answer(const Scene& scene, const Position& position, const action::Type& typed);

} // namespace catur

#pragma once

#include "scene/explanation.hpp"

namespace catur {

struct Exchange {
    int points = 0; ///< for the side that captures first
    Explanation why;
};

/// Counts a capture and the best captures that follow it. None if they lead to mate or cannot be worked out.
std::optional<Exchange> explain_exchange(const Position& position, Move capture);

} // namespace catur

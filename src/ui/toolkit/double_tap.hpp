#pragma once

#include "ui/toolkit/event.hpp"

namespace catur {

/// A child often taps twice. By the second tap something else lies under the finger, which was never meant.
class DoubleTapGuard {
public:
    /// The event, or only its movement if it is part of such a second tap. `unit` is the layout's scale.
    InputEvent filter(const InputEvent& event, double now, float unit);
    /// The pointer has just changed something at `at`.
    void arm(Point at, double now);

private:
    Point at_;
    std::optional<double> armed_at_;
    bool is_swallowing_ = false;
};

} // namespace catur

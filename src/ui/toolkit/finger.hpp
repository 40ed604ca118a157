#pragma once

#include "ui/toolkit/controls.hpp"

namespace catur {

/// Tells a tap from a swipe. On the board a finger is a pointer; anywhere else it presses only once it lifts
/// without having moved, and otherwise scrolls.
class Finger {
public:
    /// The events that this part of a touch amounts to. `unit` is the layout's scale.
    std::vector<InputEvent> follow(input::Finger touch, const Controls& controls, float unit, double now);

    /// A page that was flicked goes on for a while. None once it has come to rest.
    std::optional<input::Scroll> coast(double now);

    bool is_coasting() const { return gesture_ == Gesture::coasting; }
    void stop() { gesture_ = is_coasting() ? Gesture::none : gesture_; }

private:
    enum class Gesture : std::uint8_t { none, undecided, pointing, scrolling, coasting };

    std::vector<InputEvent> land(Point at, const Controls& controls, double now);
    std::vector<InputEvent> slide(Point at, float unit, double now);
    std::vector<InputEvent> lift(Point at, const Controls& controls, float unit, double now);

    Gesture gesture_ = Gesture::none;
    Point start_;
    Point last_;
    double last_time_ = 0;
    float speed_ = 0; ///< downward, in pixels a second
};

} // namespace catur

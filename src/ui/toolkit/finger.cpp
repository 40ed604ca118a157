#include "ui/toolkit/finger.hpp"

#include "base/lists.hpp"

#include <utility>

namespace catur {

namespace {

/// A finger that has lifted hovers over nothing.
constexpr input::Move away{{-1, -1}};

/// A fingertip is wider than a link is tall, so a near miss counts.
Point aimed_at(Point at, const Controls& controls, float reach) {
    Point best = at;
    for (const Control& control : controls.all()) {
        const Rect rect = control.rect;
        if (rect.has(at))
            return at;
        const Point nearest{std::max(rect.x + 1, std::min(at.x, rect.right() - 1)),
                            std::max(rect.y + 1, std::min(at.y, rect.bottom() - 1))};
        if (const float distance = (nearest - at).length();
            distance < reach && control.role != Control::Role::board && control.state != Control::State::disabled) {
            reach = distance;
            best = nearest;
        }
    }
    return best;
}

} // namespace

std::vector<InputEvent> Finger::land(Point at, const Controls& controls, double now) {
    const Control* board = controls.find(board_control);
    const bool is_on_board = board != nullptr && board->rect.has(at);
    // Catching a moving page presses nothing.
    const Gesture off_board = is_coasting() ? Gesture::scrolling : Gesture::undecided;
    gesture_ = is_on_board ? Gesture::pointing : off_board;
    start_ = last_ = at;
    last_time_ = now;
    speed_ = 0;
    return {is_on_board ? InputEvent(input::Press{at}) : InputEvent()};
}

std::vector<InputEvent> Finger::slide(Point at, float unit, double now) {
    if (gesture_ == Gesture::pointing)
        return {input::Move{at}};
    if (gesture_ == Gesture::undecided && (at - start_).length() > 12 * unit)
        gesture_ = Gesture::scrolling;
    if (gesture_ != Gesture::scrolling)
        return {};
    const float pixels = std::round(at.y - last_.y);
    const auto seconds = static_cast<float>(std::max(now - std::exchange(last_time_, now), 0.008));
    speed_ = 0.4F * speed_ + 0.6F * pixels / seconds;
    last_.y += pixels;
    return {input::Scroll{start_, pixels}};
}

std::vector<InputEvent> Finger::lift(Point at, const Controls& controls, float unit, double now) {
    const Gesture was = std::exchange(gesture_, Gesture::none);
    if (was == Gesture::pointing)
        return {input::Release{at}, away};
    if (was == Gesture::undecided) {
        const Point meant = aimed_at(start_, controls, 9 * unit);
        // Away from the controls it stays, so that whatever answers pointing can answer a tap.
        const bool hits = any_of(controls.all(), [&](const Control& each) { return each.rect.has(meant); });
        return {input::Press{meant}, input::Release{meant}, hits ? away : input::Move{meant}};
    }
    if (was == Gesture::scrolling && now - last_time_ < 0.08 && std::abs(speed_) > 300 * unit)
        gesture_ = Gesture::coasting;
    return {InputEvent()};
}

std::vector<InputEvent> Finger::follow(input::Finger touch, const Controls& controls, float unit, double now) {
    switch (touch.phase) {
    case input::Finger::Phase::down: return land(touch.at, controls, now);
    case input::Finger::Phase::move: return slide(touch.at, unit, now);
    case input::Finger::Phase::up: return lift(touch.at, controls, unit, now);
    default:
        if (std::exchange(gesture_, Gesture::none) == Gesture::pointing)
            return {input::Release{away.at}};
        return {};
    }
}

std::optional<input::Scroll> Finger::coast(double now) {
    constexpr float dying_time = 0.3F; // in which it slows to about a third
    if (std::abs(speed_) < 60)
        stop();
    if (!is_coasting())
        return std::nullopt;
    const float kept = std::exp(-static_cast<float>(now - std::exchange(last_time_, now)) / dying_time);
    const float pixels = speed_ * dying_time * (1 - kept);
    speed_ *= kept;
    return input::Scroll{start_, std::round(pixels)};
}

} // namespace catur

#include "ui/toolkit/double_tap.hpp"

#include <utility>

namespace catur {

InputEvent DoubleTapGuard::filter(const InputEvent& event, double now, float unit) {
    // Most double taps are quicker and closer than this, and most who have read the new screen are not.
    constexpr double seconds = 0.4;
    constexpr float reach = 24;
    if (const auto* press = std::get_if<input::Press>(&event)) {
        is_swallowing_ = armed_at_ && now - *armed_at_ < seconds && (press->at - at_).length() < reach * unit;
        if (is_swallowing_)
            return input::Move{press->at};
        armed_at_.reset();
    }
    if (const auto* release = std::get_if<input::Release>(&event);
        release != nullptr && std::exchange(is_swallowing_, false))
        return input::Move{release->at};
    return event;
}

void DoubleTapGuard::arm(Point at, double now) {
    at_ = at;
    armed_at_ = now;
}

} // namespace catur

#include "ui/toolkit/controls.hpp"

#include "base/lists.hpp"

#include <limits>
#include <utility>

namespace catur {
namespace {

/// How far `to` is from `from` for somebody who pressed `key`; infinite if it lies another way.
float distance(Rect from, Rect to, Key key) {
    const bool sideways = key == Key::left || key == Key::right;
    const Point offset = (to.centre() - from.centre()) * (key == Key::left || key == Key::up ? -1.0F : 1.0F);
    const float ahead = sideways ? offset.x : offset.y;
    if (ahead < (sideways ? from.width : from.height) / 2)
        return std::numeric_limits<float>::infinity();
    return sideways ? ahead + 8 * std::abs(offset.y) : ahead + std::abs(offset.x) / 8;
}

} // namespace

void Controls::end_frame() {
    if (find(focus_) == nullptr)
        focus_.clear();
}

const Control* Controls::find(std::string_view id) const {
    return first_where(current_, [&](const Control& control) {
        return control.id == id && control.state != Control::State::disabled;
    });
}

void Controls::set_focus(std::string name) {
    focus_ = std::move(name);
    has_arrived_ = !focus_.empty();
}

bool Controls::take_arrival() {
    return std::exchange(has_arrived_, false);
}

void Controls::move_focus(Key key) {
    std::vector<const Control*> stops;
    for (const Control& control : current_)
        if (control.takes_focus())
            stops.push_back(&control);
    const auto from = std::find(stops.begin(), stops.end(), find(focus_));
    if (stops.empty())
        return;
    if (from == stops.end())
        return set_focus((key == Key::back_tab ? stops.back() : stops.front())->id);
    if (key == Key::tab || key == Key::back_tab) {
        const std::size_t step = key == Key::tab ? 1 : stops.size() - 1;
        return set_focus(stops[(static_cast<std::size_t>(from - stops.begin()) + step) % stops.size()]->id);
    }
    const Control* nearest = *from;
    for (const Control* control : stops)
        if (distance((*from)->rect, control->rect, key) < distance((*from)->rect, nearest->rect, key))
            nearest = control;
    set_focus(nearest->id);
}

} // namespace catur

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

const Control* Controls::find(std::string_view name) const {
    return first_where(current_, [&](const Control& control) { return control.name == name; });
}

void Controls::set_focus(std::string name) {
    focus_ = std::move(name);
    has_arrived_ = !focus_.empty();
}

bool Controls::take_arrival() {
    return std::exchange(has_arrived_, false);
}

void Controls::move_focus(Key key) {
    const Control* from = find(focus_);
    if (current_.empty())
        return;
    if (from == nullptr)
        return set_focus((key == Key::back_tab ? current_.back() : current_.front()).name);
    if (key == Key::tab || key == Key::back_tab) {
        const std::size_t step = key == Key::tab ? 1 : current_.size() - 1;
        return set_focus(
            current_[(static_cast<std::size_t>(from - current_.data()) + step) % current_.size()].name);
    }
    const Control* nearest = from;
    for (const Control& control : current_)
        if (distance(from->rect, control.rect, key) < distance(from->rect, nearest->rect, key))
            nearest = &control;
    set_focus(nearest->name);
}

} // namespace catur

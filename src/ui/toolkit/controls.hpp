#pragma once

#include "ui/toolkit/event.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace catur {

/// Something that can be clicked, under a name of ours that no user's text is part of.
struct Control {
    enum class Kind : std::uint8_t { button, text };

    std::string name;
    Rect rect;
    Kind kind = Kind::button;
};

/// The whole board is one control.
inline constexpr const char* board_control = "squares";

/// The controls on the screen, and which of them has the keyboard.
class Controls {
public:
    void begin_frame() { current_.clear(); }
    void add(std::string name, Rect rect, Control::Kind kind = Control::Kind::button) {
        current_.push_back({std::move(name), rect, kind});
    }
    /// Takes the focus from a control that has gone.
    void end_frame();

    const std::vector<Control>& all() const { return current_; }
    const Control* find(std::string_view name) const;

    const std::string& focus() const { return focus_; }
    void set_focus(std::string name);
    /// Tab follows the order of drawing, and an arrow goes to the nearest control that way.
    void move_focus(Key key);
    /// True once after the focus has moved, so that its control can scroll into view.
    bool take_arrival();

    /// How tall the page of that name came out when it was last drawn.
    float& page_height(const std::string& name) { return page_heights_[name]; }

private:
    std::vector<Control> current_;
    std::string focus_;
    bool has_arrived_ = false;
    std::map<std::string, float> page_heights_;
};

} // namespace catur

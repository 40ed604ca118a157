#include "ui/dialogs/keypad_dialog.hpp"

#include "ui/toolkit/canvas.hpp"

#include <algorithm>
#include <utility>

namespace catur {

bool KeypadDialog::keys(Gui& gui, Rect area, std::size_t most_digits) {
    const float gap = gui.px(6);
    const Grid grid{area, 3, std::floor((area.height + gap) / 4 - gap), gap};
    const auto add = [&](char digit) {
        if (digits_.size() < most_digits)
            digits_ += digit;
        gui.allow_repeat();
    };
    if (const auto* typed = gui.event<input::Character>();
        typed != nullptr && typed->point >= U'0' && typed->point <= U'9') {
        add(static_cast<char>(typed->point));
        gui.controls().set_focus({});
    }
    for (const char digit : std::string_view("1234567890"))
        if (button(gui, std::string("digit-") + digit, grid.cell(digit == '0' ? 10 : digit - '1'),
                   Phrase::literal({&digit, 1})))
            add(digit);
    if ((button(gui, "erase", grid.cell(9), say("keypad.erase"), Look::plain, Icon::backspace) ||
         gui.take(Key::backspace)) &&
        !digits_.empty()) {
        digits_.pop_back();
        gui.allow_repeat();
    }
    return button(gui, "confirm", grid.cell(11), say("keypad.ok"),
                  digits_.empty() ? Look::disabled : Look::primary);
}

bool KeypadDialog::draw(Gui& gui) {
    const Page shown = page(gui);
    if (shown.title.empty())
        return false;
    const bool has_keys = shown.most_digits > 0;
    // In a low window the keys stand beside the words.
    const bool is_wide = has_keys && gui.window().height < gui.px(640) && !gui.is_upright();
    Rect inner = card(gui, shown.title, gui.px(is_wide ? 780 : 480), gui.px(has_keys && !is_wide ? 520 : 330));
    Rect pad = is_wide ? inner.cut_right(inner.width * 0.45F, gui.px(16)) : Rect();
    Rect row = inner.cut_bottom(gui.px(44), gui.px(10));
    if (has_keys && !is_wide)
        pad = inner.cut_bottom(inner.height * 0.68F, gui.px(8));
    gui.label(shown.complaint.empty() ? shown.text : shown.complaint, {18}, inner,
              shown.complaint.empty() ? gui.colours().ink : gui.colours().refused);

    bool enters = false;
    if (has_keys) {
        const Rect box = pad.cut_top(gui.px(48), gui.px(8));
        canvas::card(box, gui.colours().card, gui.colours().go, gui.px(10));
        std::string display;
        for (const char digit : digits_)
            display += shown.hides_digits ? "•" : std::string(1, digit);
        gui.label(Phrase::literal(display), {28, Weight::bold}, box, gui.colours().ink, Align::centre);
        enters = keys(gui, pad, shown.most_digits);
    }
    const bool other =
        !shown.other.empty() && button(gui, "other", row.cut_right(row.width * 0.6F, gui.px(8)), shown.other);
    if (button(gui, "cancel", row, say(has_keys ? "lesson.cancel" : "dialog.close")) || gui.take(Key::escape)) {
        cancel(gui);
        return false;
    }
    if (enters || (!digits_.empty() && gui.take(Key::enter)))
        return enter(gui, std::exchange(digits_, {}));
    if (other)
        digits_.clear();
    return !other || press_other(gui);
}

} // namespace catur

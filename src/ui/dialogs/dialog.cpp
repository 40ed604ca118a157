#include "ui/dialogs/dialog.hpp"

#include "ui/toolkit/canvas.hpp"

namespace catur {

Rect Dialog::card(Gui& gui, const Phrase& title, float width, float height) {
    const Rect window = gui.window();
    canvas::fill(window, faded(shade, 0.55F));
    const float pad = std::min(gui.px(24), window.height / 28);
    const float heading = std::min(gui.px(44), window.height / 10);
    const Rect room = window.inset(pad / 2);
    const Rect rect = room.inset(std::max(0.0F, (room.width - width) / 2),
                                 std::max(0.0F, (room.height - height - heading - 2 * pad) / 2));
    canvas::card(rect, gui.colours().page, gui.colours().line, gui.px(16));
    Rect inner = rect.inset(pad);
    gui.name_label(title, {24, Weight::bold}, inner.cut_top(heading), gui.colours().ink);
    return inner;
}

} // namespace catur

#include "ui/toolkit/bar_card.hpp"

#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/widgets.hpp"

namespace catur {

void bar_card(Gui& gui, Rect rect, const Bar& bar) {
    canvas::card(rect, gui.colours().card, gui.colours().line, gui.px(14));
    Rect inner = rect.inset(gui.px(16), gui.px(10));
    gui.label(bar.title, {17, Weight::bold}, inner.cut_top(gui.px(28), gui.px(4)), gui.colours().ink);
    meter(gui, inner.cut_top(gui.px(12), gui.px(6)), bar.share, bar.colour);
    for (std::size_t at = bar.offers.size(); at-- > 0;)
        if (link(gui, bar.name + "-" + std::to_string(at + 1), inner, bar.offers[at].words, Align::right))
            gui.ask(bar.offers[at].command);
    gui.label(bar.figure, {15}, inner, gui.colours().quiet_ink);
}

} // namespace catur

#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

inline constexpr float bar_card_height = 96;

/// One bar of a chart, with what it measures and where it leads.
struct Bar {
    std::string name; ///< its links are called NAME-1, NAME-2
    Phrase title;
    Phrase figure;
    float share = 0;
    Rgba colour = 0;
    std::vector<Offer> offers;
};

void bar_card(Gui& gui, Rect rect, const Bar& bar);

} // namespace catur

#pragma once

#include "app/author/step_card.hpp"
#include "ui/toolkit/page.hpp"

namespace catur {

/// A step's board beside its words, with the buttons that change it. Cuts its room off the top of `rest`, and
/// returns that.
Rect step_card(Gui& gui, Rect& rest, int number, const StepCard& card, const std::vector<Tool>& tools,
               bool stands_out = false);
/// The same without buttons, as one cell of a grid.
void step_cell(Gui& gui, Rect cell, int number, const StepCard& card);

/// The way back and a title, which may be a user's.
void page_title(Gui& gui, Rect& rest, const Phrase& title);

} // namespace catur

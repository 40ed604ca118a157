#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// The name, the tabs, the language and the learner. Returns the rest of the window.
Rect top_bar(Gui& gui);

/// The middle of `area`, with margins, and no wider than reads well.
Rect page_column(const Gui& gui, Rect area);

/// The top bar over a page that scrolls. `draw` cuts what it needs off the top of its column.
void tab_page(Gui& gui, const char* name, const std::function<void(Rect&)>& draw);

} // namespace catur

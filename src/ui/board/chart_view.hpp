#pragma once

#include "scene/chart.hpp"
#include "ui/toolkit/gui.hpp"

namespace catur {

/// White's lead rises as a light area over a dark one, with a numbered dot at each turning point.
void chart_view(Gui& gui, Rect area, const Chart& chart);

} // namespace catur

#pragma once

#include "ui/toolkit/geometry.hpp"

namespace catur {

/// How many pixels make one of the layout's units. The layout is drawn for 1280x800, or 440x860 when the window is
/// upright, and grows with the window's pixels, which takes care of HiDPI too. `least` keeps the words readable on
/// a small screen, and `zoom` is in percent. Neither goes so far that the screens no longer fit.
float unit_for(Point size, float least, int zoom);

} // namespace catur

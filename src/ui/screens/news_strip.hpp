#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// At the foot of every screen: a warning about saving, the app's notice, and any long work with its progress.
/// Takes their room from the window.
void news_strips(Gui& gui);

} // namespace catur

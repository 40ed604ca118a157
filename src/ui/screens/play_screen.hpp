#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// The unfinished game, chess, and the mini-games.
void play_screen(Gui& gui);

} // namespace catur

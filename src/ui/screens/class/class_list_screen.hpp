#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// A pasted or opened table, with the guess at its names and classes to correct.
void class_list_screen(Gui& gui);

} // namespace catur

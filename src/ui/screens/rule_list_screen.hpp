#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// The rule book's entries, narrowed by whatever is typed.
void rule_list_screen(Gui& gui);

} // namespace catur

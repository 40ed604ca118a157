#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

// What the buttons of the teacher's board open.

void open_overlays(Gui& gui);
void open_shelf(Gui& gui);
void open_board_files(Gui& gui);
void open_move_menu(Gui& gui);
void open_add_step(Gui& gui);
void open_shortcuts(Gui& gui);

} // namespace catur

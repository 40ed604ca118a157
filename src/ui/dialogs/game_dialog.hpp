#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// Asks whom to play and how, starting from the choices of the last game. With no `fen` it is the game's own start.
void open_new_game(Gui& gui, const GameRules& rules, const std::string& fen = {});

} // namespace catur

#pragma once

#include "app/class/tournament_place.hpp"
#include "ui/toolkit/page.hpp"

#include <cstddef>
#include <string>

namespace catur {

// What a tournament's page and its projected view share.

using TournamentView = TournamentPlace::View;

/// That game of the round on show. A name is touched when that player has won, and touched again to take that back.
void game_row(Gui& gui, Rect rect, const TournamentPlace& place, std::size_t at);

Tool view_tool(const TournamentPlace& place, const std::string& name, TournamentView view);
/// Pairs the next round, or says how many results it waits for.
Tool pairing_tool(const Tournament& state);

} // namespace catur

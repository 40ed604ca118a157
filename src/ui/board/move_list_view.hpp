#pragma once

#include "scene/move_list.hpp"
#include "ui/toolkit/gui.hpp"

namespace catur {

/// The moves as running text that scrolls, with `current` marked and kept in view. Returns one that was clicked.
std::optional<GameTree::Index> move_list_view(Gui& gui, Rect area, const std::vector<ListedMove>& moves,
                                              GameTree::Index current);

} // namespace catur

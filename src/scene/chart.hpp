#pragma once

#include "base/phrase.hpp"

#include <vector>

namespace catur {

/// Who stood better, through a game.
struct Chart {
    /// A greater lead is drawn as this, and a forced mate too.
    static constexpr int most_points = 10;

    std::vector<int> leads;           ///< White's, before each ply and after the last
    std::vector<std::size_t> moments; ///< the plies of the turning points
    std::size_t cursor = 0;           ///< the ply on show
    Phrase words;                     ///< the same, for whoever cannot see it
};

} // namespace catur

#pragma once

#include "notation/read_pgn.hpp"

namespace catur {

/// What is wrong with one game of a PGN file, in words.
struct PgnProblems {
    std::optional<Problem> error;
    std::vector<Problem> remarks;
    std::string likely_language; ///< in whose piece letters a broken game would have been whole

    /// The error, or else the remarks, each with the number of its game in front.
    std::vector<Problem> numbered(int game) const;
};

/// `text` is what the game was read from.
PgnProblems problems_of(const PgnGame& game, std::string_view text);

} // namespace catur

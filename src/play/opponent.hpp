#pragma once

#include "base/dice.hpp"
#include "play/match_command.hpp"
#include "rules/game.hpp"
#include "search/lookahead.hpp"

namespace catur {

/// The computer working out one move, a slice at a time. The same game, level and seed give the same move.
class Thought {
public:
    /// There must be a legal move.
    Thought(const Game& game, const WaysToWin& ways, int level, std::uint32_t seed);

    /// Looks at a few thousand positions. False once it has decided.
    bool advance();
    /// The best so far.
    ScoredMove choice() const { return choice_; }

private:
    struct Candidate {
        Move move;
        int whim = 0;         ///< added to its score, which is what makes the weaker levels weak
        bool repeats = false; ///< it leads to a position that has been seen before
    };

    Position position_;
    SearchLimits limits_;
    int most_replies_ = 0;
    std::vector<Candidate> candidates_;
    std::size_t next_ = 0;
    std::size_t best_ = 0;
    int spent_ = 0;
    ScoredMove choice_{};
};

/// All at once.
ScoredMove think(const Game& game, const WaysToWin& ways, int level, std::uint32_t seed);

} // namespace catur

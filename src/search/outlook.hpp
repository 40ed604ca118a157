#pragma once

#include "search/ideas.hpp"
#include "search/point_search.hpp"

namespace catur {

/// What a line of play brings the side that starts it, cut off where the point has been made.
struct Outlook {
    enum class End : std::uint8_t { open, win, draw };

    Position start;
    std::vector<Move> moves;
    End end = End::open;
    int gain = 0;  ///< in points, as the board shows after the last move; none that would be given back
    int score = 0; ///< of the whole variation
    std::vector<Idea> ideas;

    bool wins() const { return end == End::win; }
    bool pays() const { return wins() || (end == End::open && gain > 0); }
    /// Of the side that starts.
    int own_moves() const { return static_cast<int>(moves.size() + 1) / 2; }
    Position after(std::size_t plies) const;
    /// The side that starts only pushes one pawn, until it promotes.
    bool runs_a_pawn() const;
    /// A capture that brings most of the gain, or else the trick, or else the first idea; null if it has none.
    const Idea* main_idea() const;
};

/// `last_capture` is where the other side has just taken something.
Outlook outlook_of(const Position& start, const Variation& variation, std::optional<Square> last_capture = {});

/// By a short search: what comes of `moves` and the best play after them, or with no moves of the best play alone.
Outlook glance_at(const Position& start, std::vector<Move> moves, const WaysToWin& ways = {},
                  std::optional<Square> last_capture = {});

/// Adds the idea that the first move of `line` sees to `threat`, if it does.
void credit_defence(Outlook& line, const Outlook& threat);

/// What the other side could win if it moved again. It has no moves if that is nothing, or in check.
Outlook threat_in(const Position& position, const WaysToWin& ways = {});

} // namespace catur

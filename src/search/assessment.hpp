#pragma once

#include "rules/game.hpp"
#include "search/outlook.hpp"

namespace catur {

/// The positions in which a verdict weighs its move against the others. Up to as many again test the answer.
inline constexpr int full_effort = 70'000;

/// A move to be weighed against the best.
struct Inquiry {
    Position position;        ///< there must be a legal move
    std::optional<Move> move; ///< none asks about the best
    WaysToWin ways;
    std::optional<Square> last_capture;
    int effort = full_effort;
};

/// About the position that the game has come to.
Inquiry inquiry_into(const Game& game, std::optional<Move> move, const WaysToWin& ways = {});

/// The main thing that is wrong with a move.
enum class Fault : std::uint8_t {
    none,
    allows_win,
    loses_material,
    allows_draw,
    misses_win,
    misses_material,
    misses_draw,
};

/// What a move does, allows and misses. It knows no lessons and no words.
struct Assessment {
    Outlook played;
    Outlook answer; ///< the opponent's best; it has no moves if the game is over
    Outlook best;   ///< it is `played` unless another move is better
    Outlook threat; ///< that stood before the move
    int played_score = 0;
    int best_score = 0;
    Fault fault = Fault::none;

    const Position& before() const { return played.start; }
    const Position& after() const { return answer.start; }
    Move move() const { return played.moves.front(); }
    /// The points that the move and the answer leave the mover worse off, as the board shows.
    int loss() const;
    /// The answer wins something, if only a pawn, that another move would have kept.
    bool is_punished() const { return answer.pays() && played_score < best_score && (answer.wins() || loss() > 0); }
    /// How much worse than the best it is, in points; a game counts as `whole_game`.
    int cost() const;
};

inline constexpr int whole_game = 20;

/// The same inquiry always gets the same assessment. The latest few are remembered.
Assessment assess(const Inquiry& inquiry);

/// Does a slice of the work on it. True once assess() has nothing left to do.
bool prepare(const Inquiry& inquiry);

} // namespace catur

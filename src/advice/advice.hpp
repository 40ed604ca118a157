#pragma once

#include "scene/scene.hpp"
#include "search/outlook.hpp"

namespace catur {

/// Whether gains and losses are put in points, which the early lessons have not taught yet.
enum class Counting : std::uint8_t { none, points };

/// How something is said.
struct Voice {
    std::optional<Color> you; ///< with none, both sides go by their colour
    Counting counting = Counting::points;
    WaysToWin ways;

    /// "you" or "White"
    Phrase who(Color side) const;
    /// "your rook on a1" or "the white rook on a1"
    Phrase piece(const Board& board, Square square) const;
    Phrase pieces(const Board& board, Bitboard squares) const;
};

/// What is said about a move, and what the board shows with it.
struct Advice {
    Explanation why;               ///< its marks are for the board after the move
    Outlook shown;                 ///< from the opponent's reply on; it has no moves if none are shown
    std::vector<Idea::Kind> ideas; ///< that the words name

    /// Adds a sentence with its marks and ideas, and its line if this has none.
    void add(const Advice& more);
};

Advice advice_of(Phrase text);

/// Arrows from the piece that does it to what it aims at.
Markup marks_of(const Idea& idea, Arrow::Kind kind);

/// Plays `move` on `game`, and returns the frame that shows it.
Frame play_on(Game& game, Move move);

/// A frame for each move of an opponent's line, with the squares of its idea. `game` has come to its start.
std::vector<Frame> film_of(Game game, const Outlook& line);

} // namespace catur

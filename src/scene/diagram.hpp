#pragma once

#include "notation/drawing.hpp"
#include "rules/game.hpp"

#include <vector>

namespace catur {

/// Each has its own shape, so that none depends on colour.
enum class Mark : std::uint8_t {
    last_move, ///< a tint
    spot,      ///< a square that the words are about: a tint and an outline
    check,     ///< a glow and an outline
    star,
    dot,     ///< a square to move to; a ring where a piece stands
    culprit, ///< corner brackets
    barred,  ///< a barred disc
    right,   ///< a tick
    wrong,   ///< a cross
    hint,    ///< a dashed ring
};

inline constexpr std::size_t mark_count = static_cast<std::size_t>(Mark::hint) + 1;

struct Arrow {
    enum class Kind : std::uint8_t { guide, danger, hint };

    Square from;
    Square to;
    Kind kind = Kind::guide;

    friend bool operator==(const Arrow&, const Arrow&) = default;
};

/// A faint piece, where one would have gone or has just vanished.
struct Ghost {
    Square square;
    Piece piece;
};

/// Whatever is drawn on a board besides its pieces.
class Markup {
public:
    Bitboard squares(Mark mark) const { return marks_[static_cast<std::size_t>(mark)]; }
    const std::vector<Arrow>& arrows() const { return arrows_; }
    const std::vector<Ghost>& ghosts() const { return ghosts_; }

    const std::vector<Drawing>& drawings() const { return drawings_; }

    void add(const std::vector<Drawing>& drawings);
    void add(Mark mark, Bitboard squares) { marks_[static_cast<std::size_t>(mark)] |= squares; }
    void add(Arrow arrow) { arrows_.push_back(arrow); }
    void add(Ghost ghost) { ghosts_.push_back(ghost); }
    void add(const Markup& more);
    void clear(Mark mark) { marks_[static_cast<std::size_t>(mark)] = {}; }

private:
    std::array<Bitboard, mark_count> marks_{};
    std::vector<Arrow> arrows_;
    std::vector<Ghost> ghosts_;
    std::vector<Drawing> drawings_;
};

/// Its arrows, spots and stars too, as the teacher's board draws them.
std::vector<Drawing> drawings_of(const Markup& markup);

/// Tells one piece from another of its kind, so that two boards of a game say exactly what moved where.
class PieceIds {
public:
    PieceIds();

    int on(Square square) const { return ids_[square.index()]; }
    void move(Square from, Square to) { std::swap(ids_[from.index()], ids_[to.index()]); }

private:
    std::array<std::uint8_t, 64> ids_{};
};

struct Diagram {
    Board board;
    Markup markup;
    PieceIds ids;
    int captures = 0; ///< in the game that led here
};

/// The game's board with its last move and any check marked.
Diagram diagram_of(const Game& game);

} // namespace catur

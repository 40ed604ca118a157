#pragma once

#include "rules/position.hpp"

#include <vector>

namespace catur {

/// A trick that attacks more than can be defended.
struct Motif {
    enum class Kind : std::uint8_t { fork, pin, skewer, discovered_attack };

    Kind kind = Kind::fork;
    Square attacker;  ///< the forking, pinning, skewering or uncovered piece
    Bitboard targets; ///< for a pin or a skewer, the piece in front
    Square behind;    ///< for a pin or a skewer
};

/// The pieces that the one on `from` attacks and would gain by taking, and the king.
Bitboard targets_of(const Board& board, Square from);

/// The pins and skewers of the piece on `from`.
std::vector<Motif> lines_from(const Board& board, Square from);

/// The tricks that `move` sets up, by geometry alone. Whether one works is for the solver to say.
std::vector<Motif> motifs_after(const Position& before, Move move);

/// The trick of `move` that `capture` cashes in after `reply`, if one does.
std::optional<Motif> motif_of(const Position& before, Move move, Move reply, Move capture);

} // namespace catur

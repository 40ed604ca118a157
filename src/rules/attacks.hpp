#pragma once

#include "rules/bitboard.hpp"

namespace catur {

/// Filled at compile time in attacks.cpp; use the functions below.
struct AttackTables {
    using BySquare = std::array<Bitboard, 64>;

    std::array<BySquare, 2> pawn;
    BySquare knight, king, ferz, alfil;
    /// The lines through a square, without the square.
    BySquare file, diagonal, antidiagonal, straights, diagonals;
    std::array<BySquare, 64> between;
    /// What a slider on a file reaches along its rank, by the rank's six inner squares.
    std::array<std::array<std::uint8_t, 64>, 8> along_rank;
};

extern const AttackTables attack_tables;

namespace detail {

constexpr std::uint64_t flip_ranks(std::uint64_t bits) {
    return __builtin_bswap64(bits);
}

/// Subtracting the slider's bit borrows up to the first blocker; the flipped board gives the other direction.
inline Bitboard slide(Square from, Bitboard occupied, Bitboard line) {
    const std::uint64_t blockers = (occupied & line).bits();
    const std::uint64_t slider = Bitboard(from).bits();
    return Bitboard((blockers - slider) ^ flip_ranks(flip_ranks(blockers) - flip_ranks(slider))) & line;
}

} // namespace detail

inline Bitboard pawn_attacks(Color side, Square from) {
    return attack_tables.pawn[index(side)][from.index()];
}

inline Bitboard king_attacks(Square from) {
    return attack_tables.king[from.index()];
}

/// What a bishop, and a rook, reach on an empty board.
inline Bitboard diagonals_through(Square from) {
    return attack_tables.diagonals[from.index()];
}

inline Bitboard straights_through(Square from) {
    return attack_tables.straights[from.index()];
}

inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
    return detail::slide(from, occupied, attack_tables.diagonal[from.index()]) |
           detail::slide(from, occupied, attack_tables.antidiagonal[from.index()]);
}

inline Bitboard rook_attacks(Square from, Bitboard occupied) {
    const int shift = from.rank() * 8;
    const auto inner = static_cast<std::size_t>(occupied.bits() >> (shift + 1) & 63);
    const std::uint64_t along_rank = attack_tables.along_rank[from.index() % 8][inner];
    return Bitboard(along_rank << shift) | detail::slide(from, occupied, attack_tables.file[from.index()]);
}

/// The squares on which `piece` could capture, up to and including the first piece on each line.
[[gnu::always_inline]] inline Bitboard attacks(Piece piece, Square from, Bitboard occupied) {
    switch (piece.role) {
    case Role::pawn: return pawn_attacks(piece.color, from);
    case Role::knight: return attack_tables.knight[from.index()];
    case Role::bishop: return bishop_attacks(from, occupied);
    case Role::rook: return rook_attacks(from, occupied);
    case Role::queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    case Role::king: return king_attacks(from);
    case Role::ferz: return attack_tables.ferz[from.index()];
    case Role::alfil: return attack_tables.alfil[from.index()];
    }
    return {};
}

/// The whole file, rank or diagonal that both squares lie on; empty if there is none.
Bitboard line_through(Square a, Square b);

/// The squares strictly between two on one line; empty if they share none.
inline Bitboard between(Square a, Square b) {
    return attack_tables.between[a.index()][b.index()];
}

} // namespace catur

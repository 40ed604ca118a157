#pragma once

#include "rules/attacks.hpp"

namespace catur {

/// Where the pieces stand, and nothing else. Any placement is allowed.
class Board {
public:
    static Board start();

    Bitboard occupied() const { return by_color_[0] | by_color_[1]; }
    Bitboard of(Color color) const { return by_color_[index(color)]; }
    Bitboard of(Role role) const { return by_role_[index(role)]; }
    Bitboard of(Color color, Role role) const { return of(color) & of(role); }
    Bitboard of(Piece piece) const { return of(piece.color, piece.role); }

    std::optional<Piece> at(Square square) const {
        return occupied().has(square) ? std::optional(piece_on(square)) : std::nullopt;
    }

    /// The square must be occupied.
    Piece piece_on(Square square) const {
        const Color color = of(Color::white).has(square) ? Color::white : Color::black;
        for (const Role role : roles)
            if (of(role).has(square))
                return {color, role};
        return {};
    }

    /// A practice board may have none.
    std::optional<Square> king(Color color) const {
        const Bitboard kings = of(color, Role::king);
        return kings.any() ? std::optional(kings.first()) : std::nullopt;
    }

    bool has_both_kings() const { return king(Color::white) && king(Color::black); }

    void remove(Square square) {
        for (Bitboard& squares : by_color_)
            squares -= square;
        for (Bitboard& squares : by_role_)
            squares -= square;
    }

    /// Takes `piece` off those of the squares that it stands on, and puts it on the others, which must be empty.
    void toggle(Bitboard squares, Piece piece) {
        by_color_[index(piece.color)] = by_color_[index(piece.color)] ^ squares;
        by_role_[index(piece.role)] = by_role_[index(piece.role)] ^ squares;
    }
    /// Replaces whatever stands there.
    void put(Square square, Piece piece) {
        remove(square);
        by_color_[index(piece.color)] |= square;
        by_role_[index(piece.role)] |= square;
    }

    /// The pieces of `side` that attack `square`, if just the squares of `blockers` stopped their lines.
    /// Inlined always, or else the linker may give the searches a copy from a file that was not optimised.
    [[gnu::always_inline]] Bitboard attackers(Square square, Color side, Bitboard blockers) const {
        // Attacks are symmetric: look outward from the square as each kind of piece would.
        const auto reaching = [&](Role role) { return attacks({other(side), role}, square, {}) & of(role); };
        Bitboard found = of(side) & (reaching(Role::pawn) | reaching(Role::knight) | reaching(Role::king) |
                                     reaching(Role::ferz) | reaching(Role::alfil));
        for (const Square sniper : snipers(square, side))
            if ((between(square, sniper) & blockers).empty())
                found |= sniper;
        return found;
    }

    Bitboard attackers(Square square, Color side) const { return attackers(square, side, occupied()); }
    Bitboard attacked_by(Color side) const;
    /// The enemy pieces that attack the king of `side`.
    Bitboard checkers(Color side) const {
        const auto square = king(side);
        return square ? attackers(*square, other(side)) : Bitboard();
    }

    /// The pieces of `side` that alone shield their king from a queen, rook or bishop.
    Bitboard pinned(Color side) const {
        Bitboard found;
        if (const auto square = king(side))
            for (const Square sniper : snipers(*square, other(side)))
                if (const Bitboard shields = between(*square, sniper) & occupied(); !shields.several())
                    found |= shields & of(side);
        return found;
    }

    int material(Color side) const;
    /// How many points `side` is ahead.
    int lead(Color side) const { return material(side) - material(other(side)); }

    std::uint64_t hash() const;
    friend bool operator==(const Board&, const Board&) = default;

private:
    /// The queens, rooks and bishops of `side` that would attack `square` on an empty board.
    Bitboard snipers(Square square, Color side) const {
        return of(side) & ((diagonals_through(square) & (of(Role::bishop) | of(Role::queen))) |
                           (straights_through(square) & (of(Role::rook) | of(Role::queen))));
    }

    std::array<Bitboard, colors.size()> by_color_{};
    std::array<Bitboard, roles.size()> by_role_{};
};

} // namespace catur

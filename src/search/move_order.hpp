#pragma once

#include "rules/position.hpp"

#include <algorithm>

namespace catur {

/// The points that a move takes or promotes to, before anything is taken back.
[[gnu::always_inline]] inline int gain_of(const Position& position, Move move) {
    const int captured = position.is_capture(move) ? points(position.board().piece_on(move.victim()).role) : 0;
    return captured + points(move.promotion().value_or(Role::pawn)) - points(Role::pawn);
}

/// Tells which moves of one position give check, without playing them.
class CheckFinder {
public:
    explicit CheckFinder(const Position& position);

    bool checks(Move move, Role role) const;

private:
    const Position& position_;
    std::optional<Square> king_;
    std::array<Bitboard, roles.size()> checking_squares_{};
    Bitboard screens_; ///< the pieces that may uncover a check
};

/// What the side to move gains by `capture` if both sides then go on taking on that square, cheapest piece first,
/// for as long as it pays. It knows nothing of pins.
int exchange_gain(const Position& position, Move capture);

} // namespace catur

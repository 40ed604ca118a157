#pragma once

#include "rules/position.hpp"

#include <span>
#include <vector>

namespace catur {

/// Why a line of moves works.
struct Idea {
    enum class Kind : std::uint8_t {
        free_capture,
        good_trade,
        save_piece,
        fork,
        pin,
        skewer,
        discovered_attack,
        double_check,
        remove_defender,
        deflection,
        attraction,
        trapped_piece,
        in_between,
        promotion,
        back_rank,
        mate,
        stop_mate,
        stalemate,
    };

    Kind kind = Kind::free_capture;
    std::size_t ply = 0; ///< the move of the line that brings it about
    /// The squares below are those of this board: just after that move, or for a capture and a rescue just before
    /// it.
    Board board;
    Square piece;     ///< that does it
    Bitboard targets; ///< what it attacks, takes, lures or saves; for a pin or a skewer, the piece in front
    Square beyond;    ///< what stands behind a pin or a skewer, or the square that a defender guarded
};

std::string_view name(Idea::Kind kind);

/// A trick, as against taking what is there or giving mate.
constexpr bool is_tactic(Idea::Kind kind) {
    return kind >= Idea::Kind::fork && kind <= Idea::Kind::in_between;
}

/// The ideas of the side that moves first in `line`, in the order in which they happen. Only those are named that
/// the line cashes in, by winning points or by mating. `last_capture` is where the other side has just taken
/// something.
std::vector<Idea> ideas_in(const Position& start, std::span<const Move> line,
                           std::optional<Square> last_capture = {});

} // namespace catur

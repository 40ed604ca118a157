#pragma once

#include "rules/position.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace catur {

/// How a side can win a mini-game. Checkmate always wins.
enum class WayToWin : std::uint8_t {
    last_rank,   ///< a pawn gets there
    capture_all, ///< every piece but the king
    no_move,     ///< the other side cannot move; without this way, that is a draw
};

inline constexpr std::array all_ways_to_win{WayToWin::last_rank, WayToWin::capture_all, WayToWin::no_move};

constexpr std::string_view name(WayToWin way) {
    constexpr std::array names{"last-rank", "capture-all", "no-move"};
    return names[static_cast<std::size_t>(way)];
}

/// Each side's ways to win. Chess has none.
class WaysToWin {
public:
    void allow(Color side, WayToWin way) { bits_[index(side)] |= bit(way); }
    bool allows(Color side, WayToWin way) const { return (bits_[index(side)] & bit(way)) != 0; }
    bool any() const { return bits_[0] != 0 || bits_[1] != 0; }

    /// Whether `move` itself wins. No_move is left to whoever looks at the next moves.
    std::optional<WayToWin> won_by(const Position& before, Move move) const {
        const Color us = before.turn();
        if (allows(us, WayToWin::last_rank) && move.promotion())
            return WayToWin::last_rank;
        if (allows(us, WayToWin::capture_all) &&
            before.board().of(other(us)) - before.board().of(Role::king) == move.victim())
            return WayToWin::capture_all;
        return std::nullopt;
    }

    friend bool operator==(const WaysToWin&, const WaysToWin&) = default;

private:
    static unsigned bit(WayToWin way) { return 1U << static_cast<unsigned>(way); }

    std::array<unsigned, 2> bits_{};
};

} // namespace catur

#pragma once

#include "rules/game.hpp"
#include "rules/ways_to_win.hpp"
#include "scene/explanation.hpp"

namespace catur {

/// How a game ended.
struct Ending {
    std::optional<Color> winner; ///< none for a draw
    Explanation why;
};

/// What the board alone decides: mate, a mini-game's win, or a draw that needs no claim.
std::optional<Ending> ending_of(const Game& game, const WaysToWin& ways);
/// Empty if a game can begin here.
Phrase why_over_at_start(const Game& game, const WaysToWin& ways);

/// What the players or the clock decide.
enum class Decision : std::uint8_t { resigned, out_of_time, agreed, claimed };

inline constexpr std::array<std::string_view, 4> decision_names{"resigned", "out-of-time", "agreed", "claimed"};

/// `side` is the one that resigned, ran out of time or claimed.
Ending ending_by(Decision decision, Color side, const Game& game, const WaysToWin& ways);

} // namespace catur

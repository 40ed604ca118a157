#pragma once

#include "rules/dead_position.hpp"
#include "rules/game.hpp"

namespace catur {

enum class State : std::uint8_t {
    playing,
    check,
    checkmate,
    stalemate, ///< a draw in chess, a loss in shatranj
    dead_position,
    fivefold,
    seventy_five_moves,
    bare_king,  ///< shatranj: the side to move has only its king left, and has lost
    both_bared, ///< shatranj: it bared the other king in return, which draws
};

/// A draw that a player may ask for, as the position stands.
enum class Claim : std::uint8_t { threefold, fifty_moves };

std::string_view name(State state);
std::string_view name(Claim claim);

State state_of(const Game& game);
constexpr bool is_over(State state) {
    return state != State::playing && state != State::check;
}

std::vector<Claim> claims_in(const Game& game);

} // namespace catur

#include "rules/outcome.hpp"

#include "base/lists.hpp"
#include "rules/legal_moves.hpp"

namespace catur {
namespace {

std::optional<State> bared_king(const Position& position) {
    const Board& board = position.board();
    if (position.variant() != Variant::shatranj || !board.has_both_kings() || board.of(position.turn()).several())
        return std::nullopt;
    const int others = board.of(other(position.turn())).count() - 1;
    if (others == 0)
        return State::both_bared;
    const bool bares_back =
        others == 1 && any_of(legal_moves(position), [&](Move move) { return position.is_capture(move); });
    return bares_back ? std::nullopt : std::optional(State::bare_king);
}

} // namespace

std::string_view name(State state) {
    constexpr std::array names{"playing",       "check",    "checkmate",          "stalemate",
                               "dead-position", "fivefold", "seventy-five-moves", "bare-king",
                               "both-bared"};
    return names[static_cast<std::size_t>(state)];
}

std::string_view name(Claim claim) {
    return claim == Claim::threefold ? "threefold" : "fifty-moves";
}

State state_of(const Game& game) {
    const Position& position = game.position();
    if (is_checkmate(position))
        return State::checkmate;
    if (is_stalemate(position))
        return State::stalemate;
    if (const auto bared = bared_king(position))
        return *bared;
    if (why_dead(position))
        return State::dead_position;
    if (position.variant() == Variant::chess && game.occurrences().size() >= 5)
        return State::fivefold;
    if (position.variant() == Variant::chess && position.setup().halfmove_clock >= 150)
        return State::seventy_five_moves;
    return position.in_check() ? State::check : State::playing;
}

std::vector<Claim> claims_in(const Game& game) {
    std::vector<Claim> claims;
    if (is_over(state_of(game)) || game.position().variant() != Variant::chess)
        return claims;
    if (game.occurrences().size() >= 3)
        claims.push_back(Claim::threefold);
    if (game.position().setup().halfmove_clock >= 100)
        claims.push_back(Claim::fifty_moves);
    return claims;
}

} // namespace catur

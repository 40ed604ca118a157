#include "play/ending.hpp"

#include "language/names.hpp"
#include "rules/legal_moves.hpp"
#include "rules/outcome.hpp"

namespace catur {
namespace {

Ending won(Color side, WayToWin way) {
    return {side,
            {.text = say("ending", name(way))
                         .with("side", side_name(side))
                         .with("color", color_name(side))
                         .with("other", side_name(other(side)))}};
}

} // namespace

std::optional<Ending> ending_of(const Game& game, const WaysToWin& ways) {
    const Color last = other(game.position().turn());
    if (const Game::Ply* ply = game.last_move(); ply != nullptr && ply->move)
        if (const auto way = ways.won_by(ply->before, *ply->move))
            return won(last, *way);
    const State state = state_of(game);
    const bool is_stuck = state != State::checkmate && legal_moves(game.position()).empty();
    if (is_stuck && ways.allows(last, WayToWin::no_move))
        return won(last, WayToWin::no_move);
    // Where there are other ways to win, it does not matter that nobody can mate.
    const auto dead = state == State::dead_position ? why_dead(game.position()) : std::nullopt;
    const bool plays_on =
        dead && ways.any() && dead != DeadPosition::bare_kings && dead != DeadPosition::locked_pawns;
    if (is_over(state) && !plays_on) {
        const bool is_won = state == State::checkmate || state == State::bare_king ||
                            (state == State::stalemate && game.position().variant() == Variant::shatranj);
        return Ending{is_won ? std::optional(last) : std::nullopt, explain_state(game)};
    }
    if (is_stuck)
        return Ending{{}, {.text = say("ending.stuck").with("side", side_name(other(last)))}};
    return std::nullopt;
}

Phrase why_over_at_start(const Game& game, const WaysToWin& ways) {
    for (const Color side : colors)
        if (game.board().of(side).empty())
            return say("play.no-pieces").with("side", side_name(side));
    const auto ending = ending_of(game, ways);
    return ending ? say("play.already-over").with("why", ending->why.text) : Phrase();
}

Ending ending_by(Decision decision, Color side, const Game& game, const WaysToWin& ways) {
    constexpr std::array articles{"5.1.2", "6.9", "5.2.3", "9.2"};
    constexpr std::array topics{"resigning", "clock", "agreement", "draw"};
    const auto number = static_cast<std::size_t>(decision);
    const bool is_chess = !ways.any() && game.position().variant() == Variant::chess;
    Ending ending{{},
                  {.text = say("ending", decision_names[number]).with("side", side_name(side)),
                   .article = is_chess ? articles[number] : "",
                   .topic = topics[number]}};
    if (const std::vector<Claim> claims = claims_in(game); decision == Decision::claimed && !claims.empty()) {
        ending.why.text = say("ending.claimed", name(claims.front())).with("side", side_name(side));
        ending.why.article = claims.front() == Claim::threefold ? "9.2" : "9.3";
    } else if (decision <= Decision::out_of_time && is_chess && !could_mate(game.position(), other(side))) {
        ending.why.text =
            Phrase::sentences({ending.why.text, say("ending.cannot-mate").with("side", side_name(other(side)))});
    } else if (decision <= Decision::out_of_time) {
        ending.winner = other(side);
    }
    return ending;
}

} // namespace catur

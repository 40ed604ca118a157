#include "search/tactics.hpp"

#include "rules/legal_moves.hpp"
#include "search/move_order.hpp"

#include <algorithm>

namespace catur {
namespace {

// Longer than any real exchange; it ends the search on boards that are all queens.
constexpr int longest_exchange = 12;

int settle(const Position& position, int at_least, int at_most, int plies, Budget& budget) {
    const int lead = position.board().lead(position.turn());
    if (!budget.spend() || plies == 0)
        return lead;
    const bool in_check = position.in_check();
    int best = in_check ? -mating_lead : lead;
    if (best >= at_most)
        return best;
    for (const Move move : forcing_first(position)) {
        if (!in_check && gain_of(position, move) == 0)
            break;
        best =
            std::max(best, -settle(position.after(move), -at_most, -std::max(at_least, best), plies - 1, budget));
        if (best >= at_most)
            break;
    }
    return best;
}

} // namespace

MoveList forcing_first(const Position& position) {
    // An insertion sort: it is stable, and unlike the standard one it does not go to the heap.
    MoveList moves = legal_moves(position);
    const auto merit = [&](Move move) { return gain_of(position, move) * 16 - points(position.mover(move).role); };
    Move* quiet = moves.begin();
    for (Move* move = moves.begin(); move != moves.end(); ++move) {
        if (!position.is_capture(*move) && !move->promotion())
            continue;
        Move* const place =
            std::upper_bound(moves.begin(), quiet++, *move, [&](Move a, Move b) { return merit(a) > merit(b); });
        std::rotate(place, move, move + 1);
    }
    return moves;
}

std::optional<Move> mate_in_one(const Position& position) {
    for (const Move move : legal_moves(position))
        if (is_checkmate(position.after(move)))
            return move;
    return std::nullopt;
}

int settled_lead(const Position& position, Budget& budget) {
    return settle(position, -mating_lead, mating_lead, longest_exchange, budget);
}

std::optional<Punishment> punishment(const Position& position, Budget& budget) {
    if (const auto mate = mate_in_one(position))
        return Punishment{*mate, true};
    std::optional<Punishment> worst;
    const int lead = position.board().lead(position.turn());
    for (const Move move : forcing_first(position)) {
        if (gain_of(position, move) == 0)
            break;
        // A mate further on must not pass for a thousand points.
        const int won = std::min(-settled_lead(position.after(move), budget) - lead, gain_of(position, move));
        if (won > (worst ? worst->points : 0))
            worst = Punishment{move, false, won};
    }
    return budget.exhausted() ? std::nullopt : worst;
}

} // namespace catur

#include "search/lookahead.hpp"

#include "rules/legal_moves.hpp"
#include "search/tactics.hpp"

#include <algorithm>

namespace catur {
namespace {

/// Alpha-beta, with no tables, so that the same question always gets the same answer.
class Search {
public:
    Search(const SearchLimits& limits, Budget& budget) : limits_(limits), budget_(budget) {}

    /// For the side that plays `move`, which is the `ply`th of the search.
    int after(const Position& before, Move move, int ply, int floor, int ceiling) {
        if (limits_.ways.won_by(before, move))
            return winning_score - ply;
        return -best_in(before.after(move), ply, -ceiling, -floor);
    }

private:
    int standing(const Position& position) const {
        return limits_.points_only ? position.board().lead(position.turn()) * pawn_worth : evaluate(position);
    }

    bool loses_when_stuck(const Position& position) const {
        return position.in_check() || position.variant() == Variant::shatranj ||
               limits_.ways.allows(other(position.turn()), WayToWin::no_move);
    }

    int best_in(const Position& position, int ply, int floor, int ceiling) {
        constexpr int longest_exchange = 10;
        const int plies_left = limits_.replies + 1 - ply;
        if (!budget_.spend() || plies_left < -longest_exchange)
            return standing(position);
        const bool tries_all = plies_left > 0 || (limits_.settles && position.in_check());
        int best = tries_all ? -winning_score : standing(position);
        // Only a side with few pieces is likely to be stuck, which is worth finding out before resting.
        if (best >= ceiling && position.board().of(position.turn()).count() > 3 && !position.in_check())
            return best;
        const MoveList moves = forcing_first(position);
        if (moves.empty())
            return loses_when_stuck(position) ? ply - winning_score : 0;
        for (const Move move : moves) {
            const bool is_forcing = position.is_capture(move) || move.promotion();
            if (best >= ceiling || (!tries_all && !(is_forcing && limits_.settles)))
                break;
            best = std::max(best, after(position, move, ply + 1, std::max(floor, best), ceiling));
        }
        return best;
    }

    const SearchLimits& limits_;
    Budget& budget_;
};

} // namespace

int score_of(const Position& position, Move move, const SearchLimits& limits, Budget& budget, int floor) {
    return Search(limits, budget).after(position, move, 1, floor, winning_score);
}

std::optional<ScoredMove> best_move(const Position& position, const SearchLimits& limits, Budget& budget) {
    std::optional<ScoredMove> best;
    for (const Move move : forcing_first(position))
        if (const int score = score_of(position, move, limits, budget, best ? best->score : -winning_score);
            !best || score > best->score)
            best = ScoredMove{move, score};
    return best;
}

} // namespace catur

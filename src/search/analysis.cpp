#include "search/analysis.hpp"

#include "rules/legal_moves.hpp"
#include "search/evaluation.hpp"
#include "search/move_order.hpp"

#include <utility>

namespace catur {

Analysis::Analysis(const Position& position, std::optional<Move> played, const WaysToWin& ways, int positions)
    : position_(position), search_(ways), has_played_(played.has_value()), left_(positions) {
    // Of moves that win the same, the first is kept. So the plain ones go first, and then those that look best.
    std::vector<std::pair<int, Move>> ranked;
    for (const Move move : legal_moves(position)) {
        const int gain = gain_of(position, move);
        const int looks = -evaluate(position.after(move)) + (exchange_gain(position, move) - gain) * pawn_worth;
        ranked.emplace_back(move == played ? won_score * pawn_worth : looks, move);
    }
    std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    for (const auto& [looks, move] : ranked)
        moves_.push_back(move);
    best_ = played_ = {{moves_.front()}, position.board().lead(position.turn())};
}

bool Analysis::leave_out(Move move) {
    if (moves_.size() == 1)
        return false;
    std::erase(moves_, move);
    best_.moves = played_.moves = {moves_.front()};
    return true;
}

bool Analysis::try_next(Budget& budget) {
    const Move move = moves_[next_];
    const bool wants_score = next_ == 0 || is_raising_;
    const int floor = next_ == 0 ? -won_score : deeper_best_.score;
    auto line = search_.score(position_, move, depth_, floor, wants_score ? won_score : floor + 1, budget);
    if (!line)
        return false;
    is_raising_ = !wants_score && line->score > floor;
    if (is_raising_)
        return true;
    if (next_ == 0)
        deeper_played_ = *line;
    if (next_ == 0 || line->score > floor) {
        deeper_best_ = std::move(*line);
        const auto front =
            moves_.begin() + std::min<std::ptrdiff_t>(has_played_ ? 1 : 0, static_cast<std::ptrdiff_t>(next_));
        std::rotate(front, moves_.begin() + static_cast<std::ptrdiff_t>(next_),
                    moves_.begin() + static_cast<std::ptrdiff_t>(next_) + 1);
    }
    ++next_;
    return true;
}

void Analysis::accept() {
    best_ = deeper_best_;
    played_ = deeper_played_;
}

bool Analysis::advance() {
    constexpr int positions_in_a_slice = 20'000;
    constexpr int deepest = 24;
    const int slice = std::min(left_, positions_in_a_slice);
    Budget budget(slice);
    while (left_ > 0 && try_next(budget)) {
        // Half a depth counts, once it has confirmed the best score so far: the moves not yet tried can only add.
        if (next_ >= 2 && deeper_best_.score >= best_.score)
            accept();
        if (next_ < moves_.size())
            continue;
        accept();
        const bool is_proved = (is_won(best_.score) || is_lost(best_.score)) &&
                               (is_won(played().score) || is_lost(played().score)) &&
                               depth_ >= won_score - std::abs(best_.score) - 1;
        if (is_proved || depth_ == deepest)
            left_ = 0;
        ++depth_;
        next_ = 0;
    }
    left_ -= slice;
    return left_ > 0;
}

} // namespace catur

#include "play/opponent.hpp"

#include "base/lists.hpp"
#include "search/tactics.hpp"

namespace catur {
namespace {

struct Habits {
    int replies;
    int careless_percent; ///< how often it does not ask what can be taken back, as a beginner does not
    int aimless_percent;  ///< how often it just plays a move
    int whim;             ///< the most by which it misjudges a move, in hundredths of a pawn
};

constexpr std::array<Habits, strongest_level> habits_by_level{{
    {0, 100, 45, 160},
    {0, 45, 6, 50},
    {0, 5, 0, 24},
    {1, 0, 0, 12},
    {3, 0, 0, 5},
}};

// One move's search is a slice that cannot be cut, and all of them together are the wait.
constexpr int positions_for_one_move = 60'000;
constexpr int positions_in_a_slice = 15'000;
constexpr int most_positions = 700'000;

} // namespace

Thought::Thought(const Game& game, const WaysToWin& ways, int level, std::uint32_t seed)
    : position_(game.position()) {
    const Habits& habits = habits_by_level.at(level - weakest_level);
    Dice dice(seed + 7919 * static_cast<std::uint32_t>(game.plies().size()));
    limits_ = {.settles = !dice.chance(habits.careless_percent), .ways = ways};
    most_replies_ = habits.replies;
    for (const Move move : forcing_first(position_)) {
        const Position after = position_.after(move);
        const bool repeats = after.setup().halfmove_clock > 0 && any_of(game.plies(), [&](const Game::Ply& ply) {
                                 return ply.before.board() == after.board();
                             });
        candidates_.push_back({move, dice.between(0, habits.whim), repeats});
    }
    if (dice.chance(habits.aimless_percent))
        candidates_ = {dice.pick(candidates_)};
    choice_ = {candidates_.front().move};
}

bool Thought::advance() {
    for (const int until = spent_ + positions_in_a_slice; spent_ < until;) {
        const Candidate& candidate = candidates_[next_];
        // Going round in circles wins nothing, so it is worth less to the side that is ahead.
        const int bias = candidate.whim -
                         (candidate.repeats && position_.board().lead(position_.turn()) >= 0 ? pawn_worth / 2 : 0);
        Budget budget(positions_for_one_move);
        int score = score_of(position_, candidate.move, limits_, budget,
                             next_ == 0 ? -winning_score : choice_.score - std::max(bias, 0));
        spent_ += positions_for_one_move - budget.left() + 1;
        // The best of the shallower look is tried first, so stopping at any point leaves a sound choice.
        if (budget.exhausted() || spent_ > most_positions)
            return false;
        score += is_decisive(score) ? 0 : bias;
        if (next_ == 0 || score > choice_.score) {
            choice_ = {candidate.move, score};
            best_ = next_;
        }
        ++next_;
        if (next_ < candidates_.size())
            continue;
        if (limits_.replies == most_replies_ || choice_.score > winning_score / 2)
            return false;
        std::rotate(candidates_.begin(), candidates_.begin() + static_cast<std::ptrdiff_t>(best_),
                    candidates_.begin() + static_cast<std::ptrdiff_t>(best_) + 1);
        ++limits_.replies;
        next_ = 0;
    }
    return true;
}

ScoredMove think(const Game& game, const WaysToWin& ways, int level, std::uint32_t seed) {
    Thought thought(game, ways, level, seed);
    while (thought.advance()) {
    }
    return thought.choice();
}

} // namespace catur

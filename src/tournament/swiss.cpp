#include "tournament/swiss.hpp"

#include "base/lists.hpp"
#include "tournament/matching.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>

namespace catur {
namespace {

/// Above 0 for a player who is due Black, and the more so the higher.
int due_black(const PlayerRecord& record) {
    return 2 * record.whites_ahead + record.latest_colour;
}

/// Whichever colours they get, one of them goes past the limit.
bool colours_clash(const PlayerRecord& a, const PlayerRecord& b) {
    return std::min(a.whites_ahead, b.whites_ahead) >= most_colour_lead ||
           std::max(a.whites_ahead, b.whites_ahead) <= -most_colour_lead;
}

/// The vertices of its matchings are the players, the best first, and after them one for each bye.
class SwissPairer {
public:
    SwissPairer(std::vector<const PlayerRecord*> ranked, const std::function<bool(Player, Player)>& may_meet)
        : ranked_(std::move(ranked)), size_(count_of(ranked_)), may_meet_(may_meet) {}

    Round round() {
        Matching matching = strictest_matching();
        Round paired;
        for (int bye = size_; bye < size_ + byes_; ++bye)
            paired.byes.push_back(ranked_[settle(matching, bye, takers_of_byes())]->player);
        for (int best = 0; best < size_; ++best) {
            if (matching.is_settled(best))
                continue;
            const PlayerRecord& first = *ranked_[best];
            const PlayerRecord& second = *ranked_[settle(matching, best, opponents_for(best, matching))];
            const int urge = due_black(first) - due_black(second);
            const bool is_white = urge != 0 ? urge < 0 : paired.games.size() % 2 == 0;
            paired.games.push_back(is_white ? Pairing{first.player, second.player}
                                            : Pairing{second.player, first.player});
        }
        return paired;
    }

private:
    Matching matching_with(int most_earlier_byes, bool minds_colours) const {
        Matching::Graph graph(size_ + byes_, std::vector<char>(size_ + byes_));
        for (int a = 0; a < size_; ++a) {
            for (int b = 0; b < a; ++b)
                graph[a][b] = graph[b][a] =
                    static_cast<char>(may_meet_(ranked_[a]->player, ranked_[b]->player) &&
                                      !(minds_colours && colours_clash(*ranked_[a], *ranked_[b])));
            for (int bye = size_; bye < size_ + byes_; ++bye)
                graph[a][bye] = graph[bye][a] = static_cast<char>(ranked_[a]->byes <= most_earlier_byes);
        }
        return Matching(std::move(graph));
    }

    /// It ends, since with no limit on byes or colours the first matching can be completed.
    Matching strictest_matching() {
        byes_ = matching_with(0, false).unpaired();
        for (int most_earlier_byes = 0;; ++most_earlier_byes)
            for (const bool minds_colours : {true, false})
                if (Matching matching = matching_with(most_earlier_byes, minds_colours); matching.unpaired() == 0)
                    return matching;
    }

    /// With the first that leaves the others a way. Its present mate always does.
    static int settle(Matching& matching, int vertex, const std::vector<int>& wanted) {
        return *first_where(wanted, [&](int other) { return matching.settle(vertex, other); });
    }

    std::vector<int> takers_of_byes() const {
        std::vector<int> takers(size_);
        std::iota(takers.rbegin(), takers.rend(), 0);
        std::stable_sort(takers.begin(), takers.end(),
                         [&](int a, int b) { return ranked_[a]->byes < ranked_[b]->byes; });
        return takers;
    }

    std::vector<int> opponents_for(int best, const Matching& matching) const {
        const PlayerRecord& own = *ranked_[best];
        std::vector<int> left;
        for (int other = best + 1; other < size_; ++other)
            if (!matching.is_settled(other))
                left.push_back(other);
        // The head of the lower half of those with the same score.
        const auto equals = std::count_if(left.begin(), left.end(),
                                          [&](int other) { return ranked_[other]->halves == own.halves; });
        const int natural = left[std::max<std::ptrdiff_t>(equals - 1, 0) / 2];
        const auto drawback = [&](int other) {
            const PlayerRecord& theirs = *ranked_[other];
            return std::tuple(colours_clash(own, theirs), own.halves - theirs.halves,
                              due_black(own) * due_black(theirs) > 0, other < natural, std::abs(other - natural));
        };
        std::sort(left.begin(), left.end(), [&](int a, int b) { return drawback(a) < drawback(b); });
        return left;
    }

    std::vector<const PlayerRecord*> ranked_;
    int size_;
    int byes_ = 0;
    const std::function<bool(Player, Player)>& may_meet_;
};

} // namespace

Round swiss_round(std::vector<Player> players, const std::vector<PlayerRecord>& records,
                  const std::function<bool(Player, Player)>& may_meet) {
    std::sort(players.begin(), players.end(), [&](Player a, Player b) {
        return std::pair(records[b].halves, a) < std::pair(records[a].halves, b);
    });
    std::vector<const PlayerRecord*> ranked;
    ranked.reserve(players.size());
    for (const Player player : players)
        ranked.push_back(&records[player]);
    return SwissPairer(std::move(ranked), may_meet).round();
}

} // namespace catur

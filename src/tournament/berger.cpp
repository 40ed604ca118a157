#include "tournament/berger.hpp"

#include "base/lists.hpp"

namespace catur {

int berger_rounds(int players) {
    return players < 2 ? 0 : players + players % 2 - 1;
}

std::vector<Pairing> berger_round(const std::vector<Player>& seeds, int round) {
    // The last seed sits still, and the others move round a ring, halfway at a time.
    const int ring = berger_rounds(count_of(seeds));
    if (round >= ring)
        return {};
    const int facing_last = round * (ring + 1) / 2 % ring;
    std::vector<Pairing> games;
    if (seeds.size() % 2 == 0)
        games.push_back(round % 2 == 0 ? Pairing{seeds[facing_last], seeds.back()}
                                       : Pairing{seeds.back(), seeds[facing_last]});
    for (int board = 1; board <= ring / 2; ++board)
        games.push_back({seeds[(facing_last + board) % ring], seeds[(facing_last + ring - board) % ring]});
    return games;
}

} // namespace catur

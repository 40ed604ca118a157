#include "tournament/standings.hpp"

#include <algorithm>
#include <tuple>

namespace catur {
namespace {

/// Calls `take` for each side of each game, with the game, the player, the opponent and the half points won.
template <class Take>
void for_each_side(const Tournament& tournament, Take take) {
    using Result = Pairing::Result;
    for (const Round& round : tournament.rounds) {
        for (const Pairing& game : round.games) {
            const int draw = game.result == Result::drawn ? 1 : 0;
            take(game, game.white, game.black, game.result == Result::white_won ? 2 : draw);
            take(game, game.black, game.white, game.result == Result::black_won ? 2 : draw);
        }
    }
}

} // namespace

std::vector<PlayerRecord> records_in(const Tournament& tournament) {
    const bool is_swiss = tournament.system == Tournament::System::swiss;
    std::vector<PlayerRecord> records(tournament.is_present.size());
    for (Player player = 0; player < tournament.players(); ++player)
        records[player].player = player;
    for (const Round& round : tournament.rounds) {
        for (const Player player : round.byes) {
            ++records[player].byes;
            records[player].halves += is_swiss ? 2 : 0;
        }
    }
    for_each_side(tournament, [&](const Pairing& game, Player player, Player opponent, int halves) {
        PlayerRecord& record = records[player];
        record.halves += halves;
        record.wins += halves / 2;
        record.latest_colour = player == game.white ? 1 : -1;
        record.whites_ahead += record.latest_colour;
        record.opponents.push_back(opponent);
    });
    for_each_side(tournament, [&](const Pairing& game, Player player, Player opponent, int halves) {
        if (game.result != Pairing::Result::open)
            records[player].tie_break += records[opponent].halves * (is_swiss ? 2 : halves);
    });
    return records;
}

std::vector<PlayerRecord> standings_of(const Tournament& tournament) {
    std::vector<PlayerRecord> standings = records_in(tournament);
    std::erase_if(standings, [](const PlayerRecord& each) { return each.opponents.empty() && each.byes == 0; });
    const auto merit = [](const PlayerRecord& each) { return std::tuple(each.halves, each.tie_break, each.wins); };
    std::stable_sort(standings.begin(), standings.end(),
                     [&](const PlayerRecord& a, const PlayerRecord& b) { return merit(a) > merit(b); });
    for (std::size_t at = 0; at < standings.size(); ++at)
        standings[at].place = at > 0 && merit(standings[at]) == merit(standings[at - 1]) ? standings[at - 1].place
                                                                                         : static_cast<int>(at) + 1;
    return standings;
}

} // namespace catur

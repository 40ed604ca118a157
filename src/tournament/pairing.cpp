#include "tournament/pairing.hpp"

#include "base/lists.hpp"
#include "tournament/berger.hpp"
#include "tournament/swiss.hpp"

#include <utility>

namespace catur {
namespace {

/// Who has met whom, or is down to in a later round of the Berger table.
std::vector<std::vector<char>> meetings_in(const Tournament& tournament) {
    std::vector<std::vector<char>> have_met(tournament.players(), std::vector<char>(tournament.players()));
    const auto note = [&](const std::vector<Pairing>& games) {
        for (const Pairing& game : games)
            have_met[game.white][game.black] = have_met[game.black][game.white] = 1;
    };
    for (const Round& round : tournament.rounds)
        note(round.games);
    for (int round = count_of(tournament.rounds); round < berger_rounds(count_of(tournament.seeds)); ++round)
        note(berger_round(tournament.seeds, round));
    return have_met;
}

/// The table's colours, unless missed games have left a player too far ahead in one.
Pairing with_fair_colours(const Pairing& game, const std::vector<PlayerRecord>& records) {
    const int white = records[game.white].whites_ahead;
    const int black = records[game.black].whites_ahead;
    const bool swaps = (white >= most_colour_lead || black <= -most_colour_lead) && white > black;
    return swaps ? Pairing{game.black, game.white} : game;
}

/// Finds games for all who are present and have none in the last round.
void fill_last_round(Tournament& tournament) {
    Round& round = tournament.rounds.back();
    round.byes.clear();
    std::vector<char> is_free = tournament.is_present;
    for (const Pairing& game : round.games)
        is_free[game.white] = is_free[game.black] = 0;
    const std::vector<PlayerRecord> records = records_in(tournament);
    const auto have_met = meetings_in(tournament);
    for (const Pairing& game : berger_round(tournament.seeds, count_of(tournament.rounds) - 1)) {
        if (is_free[game.white] != 0 && is_free[game.black] != 0 && have_met[game.white][game.black] == 0) {
            round.games.push_back(with_fair_colours(game, records));
            is_free[game.white] = is_free[game.black] = 0;
        }
    }
    std::vector<Player> waiting;
    for (Player player = 0; player < tournament.players(); ++player)
        if (is_free[player] != 0)
            waiting.push_back(player);
    const Round rest = swiss_round(waiting, records, [&](Player a, Player b) { return have_met[a][b] == 0; });
    append(round.games, rest.games);
    round.byes = rest.byes;
}

} // namespace

bool pair_next_round(Tournament& tournament) {
    if (!tournament.rounds.empty() && !tournament.rounds.back().is_finished())
        return false;
    if (tournament.rounds.empty()) {
        tournament.seeds.clear();
        for (Player player = 0; player < tournament.players(); ++player)
            if (tournament.system == Tournament::System::all_play_all && tournament.is_present[player] != 0)
                tournament.seeds.push_back(player);
    }
    tournament.rounds.emplace_back();
    fill_last_round(tournament);
    if (tournament.rounds.back().games.empty() && !tournament.seeds.empty()) {
        // Too many are away for this round of the table, so those who are here play games that were due later.
        const std::vector<Player> seeds = std::exchange(tournament.seeds, {});
        fill_last_round(tournament);
        tournament.seeds = seeds;
    }
    if (!tournament.rounds.back().games.empty())
        return true;
    tournament.rounds.pop_back();
    return false;
}

void set_presence(Tournament& tournament, Player player, bool is_present) {
    tournament.is_present[player] = static_cast<char>(is_present);
    if (tournament.rounds.empty() || tournament.rounds.back().is_finished())
        return;
    std::erase_if(tournament.rounds.back().games, [&](const Pairing& game) {
        return !is_present && game.has(player) && game.result == Pairing::Result::open;
    });
    fill_last_round(tournament);
    if (tournament.rounds.back().games.empty())
        tournament.rounds.pop_back();
}

} // namespace catur

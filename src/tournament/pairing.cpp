#include "tournament/pairing.hpp"

#include "base/lists.hpp"
#include "tournament/berger.hpp"
#include "tournament/swiss.hpp"

#include <algorithm>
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
    int latest = 0;
    for (Pairing& game : round.games)
        latest = game.board = std::max(game.board, latest + 1);
}

/// A latecomer to an all-play-all joins the end of the table, which goes on from the same round.
void seed_newcomers(Tournament& tournament) {
    for (Player player = 0; player < tournament.players(); ++player)
        if (tournament.system == Tournament::System::all_play_all && tournament.is_present[player] != 0 &&
            !contains(tournament.seeds, player))
            tournament.seeds.push_back(player);
}

} // namespace

bool pair_next_round(Tournament& tournament) {
    if (!tournament.rounds.empty() && !tournament.rounds.back().is_finished())
        return false;
    if (tournament.rounds.empty())
        tournament.seeds.clear();
    seed_newcomers(tournament);
    tournament.rounds.emplace_back();
    fill_last_round(tournament);
    if (tournament.rounds.back().games.empty() && !tournament.seeds.empty()) {
        // Too many are away for this round of the table, so those who are here play games that were due later.
        const std::vector<Player> seeds = std::exchange(tournament.seeds, {});
        fill_last_round(tournament);
        tournament.seeds = seeds;
    }
    if (tournament.rounds.back().games.empty()) {
        tournament.rounds.pop_back();
        return false;
    }
    tournament.is_over = false;
    return true;
}

void set_presence(Tournament& tournament, std::vector<char> is_present) {
    if (std::exchange(tournament.is_present, is_present) == is_present || tournament.rounds.empty() ||
        tournament.rounds.back().is_finished())
        return;
    std::erase_if(tournament.rounds.back().games, [&](const Pairing& game) {
        return game.result == Pairing::Result::open && (is_present[game.white] == 0 || is_present[game.black] == 0);
    });
    fill_last_round(tournament);
    if (tournament.rounds.back().games.empty())
        tournament.rounds.pop_back();
}

bool finish(Tournament& tournament) {
    if (tournament.rounds.size() > 1 && !tournament.rounds.back().has_results())
        tournament.rounds.pop_back();
    tournament.is_over = !tournament.rounds.empty() && tournament.rounds.back().is_finished();
    return tournament.is_over;
}

std::optional<int> rounds_in_all(const Tournament& tournament) {
    const int planned = berger_rounds(count_of(tournament.seeds));

    const auto is_as_planned = [&](const Round& round) {
        const std::vector<Pairing> table =
            berger_round(tournament.seeds, static_cast<int>(&round - tournament.rounds.data()));
        return std::equal(table.begin(), table.end(), round.games.begin(), round.games.end(),
                          [](const Pairing& a, const Pairing& b) { return a.has(b.white) && a.has(b.black); });
    };
    return planned > 0 && all_of(tournament.rounds, is_as_planned) ? std::optional(planned) : std::nullopt;
}

} // namespace catur

#include "base/lists.hpp"
#include "base/text.hpp"
#include "support/support.hpp"
#include "tournament/berger.hpp"
#include "tournament/matching.hpp"
#include "tournament/pairing.hpp"
#include "tournament/standings.hpp"
#include "tournament/swiss.hpp"

#include <set>

namespace catur::test {
namespace {

using GameResult = Pairing::Result;

Tournament tournament_of(Tournament::System system, int players) {
    return {system, std::vector<char>(players, 1)};
}

std::string table_of(int players) {
    Tournament tournament = tournament_of(Tournament::System::all_play_all, players);
    std::vector<std::string> rounds;
    while (pair_next_round(tournament)) {
        std::vector<std::string> games;
        for (Pairing& game : tournament.rounds.back().games) {
            games.push_back(std::to_string(game.white + 1) + "-" + std::to_string(game.black + 1));
            game.result = GameResult::drawn;
        }
        rounds.push_back(join(games, " "));
    }
    return join(rounds, " / ");
}

/// By trying every way: whether all of `players` can be paired.
bool can_all_be_paired(std::vector<int> players, const std::function<bool(int, int)>& may_meet) {
    if (players.empty())
        return true;
    const int last = players.back();
    players.pop_back();
    return any_of(players, [&](int other) {
        std::vector<int> rest = players;
        std::erase(rest, other);
        return may_meet(last, other) && can_all_be_paired(rest, may_meet);
    });
}

/// Checks a Swiss round against every other way of pairing those who were there, given their records `before` it.
void check_swiss_round(const Tournament& tournament, const std::vector<PlayerRecord>& before) {
    const Round& round = tournament.rounds.back();
    std::vector<int> present;
    for (int player = 0; player < tournament.players(); ++player)
        if (tournament.is_present[player] != 0)
            present.push_back(player);
    const auto are_new = [&](int a, int b) { return !contains(before[a].opponents, b); };
    const auto suit = [&](int a, int b) {
        return are_new(a, b) && std::min(before[a].whites_ahead, before[b].whites_ahead) < 2 &&
               std::max(before[a].whites_ahead, before[b].whites_ahead) > -2;
    };
    // Whether it could be done with the bye, if there must be one, for somebody who has had no more than that.
    const auto is_possible = [&](int most_byes, const std::function<bool(int, int)>& may_meet) {
        return present.size() % 2 == 0 ? can_all_be_paired(present, may_meet) : any_of(present, [&](int resting) {
            std::vector<int> rest = present;
            std::erase(rest, resting);
            return before[resting].byes <= most_byes && can_all_be_paired(rest, may_meet);
        });
    };
    if (round.byes.size() > 1) {
        CHECK_FALSE(is_possible(99, are_new));
        return;
    }
    const int earlier_byes = round.byes.empty() ? 0 : before[round.byes[0]].byes;
    if (earlier_byes > 0)
        CHECK_FALSE(is_possible(earlier_byes - 1, are_new));
    const std::vector<PlayerRecord> after = records_in(tournament);
    const auto went_too_far = [&](int player) {
        return std::abs(after[player].whites_ahead) > std::max(2, std::abs(before[player].whites_ahead));
    };
    if (any_of(present, went_too_far))
        CHECK_FALSE(is_possible(earlier_byes, suit));
}

void check_nobody_meets_twice(const Tournament& tournament) {
    std::set<std::pair<int, int>> met;
    for (const Round& round : tournament.rounds) {
        std::set<int> busy(round.byes.begin(), round.byes.end());
        for (const Pairing& game : round.games) {
            REQUIRE(met.insert(std::minmax(game.white, game.black)).second);
            REQUIRE((busy.insert(game.white).second && busy.insert(game.black).second));
        }
    }
}

void set_presence(Tournament& tournament, Player player, bool is_present) {
    std::vector<char> all = tournament.is_present;
    all[player] = static_cast<char>(is_present);
    set_presence(tournament, all);
}

void draw_absences(Tournament& tournament, Dice& dice, int percent) {
    for (int player = 0; player < tournament.players(); ++player)
        set_presence(tournament, player, !dice.chance(percent));
}

void draw_results(Tournament& tournament, Dice& dice) {
    for (Pairing& game : tournament.rounds.back().games)
        game.result = static_cast<GameResult>(dice.between(1, 3));
}

} // namespace

TEST_CASE("all-play-all follows the Berger tables") {
    CHECK(table_of(3) == "2-3 / 1-2 / 3-1");
    CHECK(table_of(4) == "1-4 2-3 / 4-3 1-2 / 2-4 3-1");
    CHECK(table_of(6) == "1-6 2-5 3-4 / 6-4 5-3 1-2 / 2-6 3-1 4-5 / 6-5 1-4 2-3 / 3-6 4-2 5-1");
    CHECK(table_of(8) == "1-8 2-7 3-6 4-5 / 8-5 6-4 7-3 1-2 / 2-8 3-1 4-7 5-6 / 8-6 7-5 1-4 2-3 / 3-8 4-2 5-1 6-7 "
                         "/ 8-7 1-6 2-5 3-4 / 4-8 5-3 6-2 7-1");
}

TEST_CASE("a matching leaves nobody out exactly when some way of pairing does") {
    Dice dice(1);
    for (int graphs = 0; graphs < 1500; ++graphs) {
        const int size = 2 * dice.between(1, 6);
        Matching::Graph graph(size, std::vector<char>(size));
        std::vector<int> all;
        for (int a = 0; a < size; all.push_back(a++))
            for (int b = 0; b < a; ++b)
                graph[a][b] = graph[b][a] = static_cast<char>(dice.chance(28));
        const Matching matching(graph);
        REQUIRE((matching.unpaired() == 0) ==
                can_all_be_paired(all, [&](int a, int b) { return graph[a][b] != 0; }));
        for (const int a : all)
            if (const int b = matching.mate(a); b != Matching::nobody)
                REQUIRE((graph[a][b] != 0 && matching.mate(b) == a));
    }
}

TEST_CASE("in Swiss tournaments of 3 to 60 with absences, nobody meets twice, and byes and colours are as fair as "
          "can be") {
    for (int players = 3; players <= 60; ++players) {
        for (std::uint32_t seed = 0; seed < (players <= 12 ? 40 / thinning : 2); ++seed) {
            INFO(players, " players, seed ", seed);
            Dice dice(seed * 100 + players);
            Tournament tournament = tournament_of(Tournament::System::swiss, players);
            for (int round = 0; round < 9; ++round) {
                draw_absences(tournament, dice, 12);
                const std::vector<PlayerRecord> before = records_in(tournament);
                if (!pair_next_round(tournament))
                    continue;
                const Round& paired = tournament.rounds.back();
                CHECK(2 * count_of(paired.games) + count_of(paired.byes) ==
                      std::count(tournament.is_present.begin(), tournament.is_present.end(), 1));
                check_swiss_round(tournament, before);
                draw_results(tournament, dice);
            }
            check_nobody_meets_twice(tournament);
            CHECK(Tournament::from(Json::parse(tournament.written().line())) == tournament);
        }
    }
}

TEST_CASE("in all-play-all of 3 to 60 with absences and latecomers, every pair meets once in the end") {
    for (int players = 3; players <= 60; players += players < 14 ? 1 : 23) {
        INFO(players, " players");
        Dice dice(static_cast<std::uint32_t>(players));
        Tournament tournament = tournament_of(Tournament::System::all_play_all, players);
        for (int round = 0; round < players; ++round) {
            draw_absences(tournament, dice, 15);
            if (!pair_next_round(tournament))
                continue;
            const auto player = static_cast<Player>(dice.below(players));
            set_presence(tournament, player, tournament.is_present[player] == 0);
            if (!tournament.rounds.empty())
                draw_results(tournament, dice);
        }
        draw_absences(tournament, dice, 0);
        while (pair_next_round(tournament))
            draw_results(tournament, dice);
        check_nobody_meets_twice(tournament);
        for (const PlayerRecord& record : records_in(tournament))
            CHECK(count_of(record.opponents) == players - 1);
    }
}

TEST_CASE("a Swiss pairs equal scores, and a latecomer takes the bye's place while the other games stand") {
    Tournament tournament = tournament_of(Tournament::System::swiss, 8);
    set_presence(tournament, 7, false);
    REQUIRE(pair_next_round(tournament));
    const Round first = tournament.rounds[0];
    CHECK(first.byes == std::vector{6});
    set_presence(tournament, 7, true);
    CHECK(std::equal(first.games.begin(), first.games.end(), tournament.rounds[0].games.begin()));
    CHECK((tournament.rounds[0].games.back().has(6) && tournament.rounds[0].games.back().has(7) &&
           tournament.rounds[0].byes.empty()));
    CHECK_FALSE(pair_next_round(tournament));
    for (Pairing& game : tournament.rounds[0].games)
        game.result = GameResult::white_won;
    const std::vector<PlayerRecord> records = records_in(tournament);
    REQUIRE(pair_next_round(tournament));
    for (const Pairing& game : tournament.rounds[1].games)
        CHECK(records[game.white].halves == records[game.black].halves);
}

TEST_CASE("standings agree with tie-breaks worked out by hand") {
    Tournament tournament = tournament_of(Tournament::System::swiss, 4);
    tournament.rounds = {{{{0, 3, GameResult::black_won}, {1, 2, GameResult::drawn}}},
                         {{{3, 2, GameResult::black_won}, {0, 1, GameResult::white_won}}}};
    const auto listed = [&] {
        std::vector<std::string> lines;
        for (const PlayerRecord& each : standings_of(tournament))
            lines.push_back(std::to_string(each.place) + ":" + std::to_string(each.player) + ":" +
                            std::to_string(each.halves) + ":" + std::to_string(each.tie_break));
        return join(lines, " ");
    };
    // Players 3 and 0 have a point each. The opponents of 3 have 2½ together, and those of 0 have 1½.
    CHECK(listed() == "1:2:3:6 2:3:2:10 3:0:2:6 4:1:1:10");
    tournament.system = Tournament::System::all_play_all;
    CHECK(listed() == "1:2:3:5 2:3:2:4 3:0:2:2 4:1:1:3");
    tournament.rounds.pop_back();
    CHECK(listed() == "1:3:2:0 2:1:1:1 2:2:1:1 4:0:0:0");
}

TEST_CASE("a latecomer joins an all-play-all's table, and the number of rounds is no longer promised") {
    Tournament tournament = tournament_of(Tournament::System::all_play_all, 5);
    Dice dice(1);
    set_presence(tournament, 4, false);
    pair_next_round(tournament);
    draw_results(tournament, dice);
    CHECK(rounds_in_all(tournament) == 3);
    set_presence(tournament, 4, true);
    pair_next_round(tournament);
    CHECK(any_of(tournament.rounds[1].games, [](const Pairing& game) { return game.has(4); }));
    CHECK_FALSE(rounds_in_all(tournament));
}

} // namespace catur::test

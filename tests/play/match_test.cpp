#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "notation/write_pgn.hpp"
#include "play/match_file.hpp"
#include "rules/legal_moves.hpp"
#include "support/command.hpp"
#include "support/driver.hpp"

#include <cstdlib>

namespace catur::test {
namespace {

constexpr MatchOptions two_players{.computer = std::nullopt, .has_coach = false};

Match match_from(std::string_view fen, const MatchOptions& options = {}) {
    return Match({built_in_game("chess"), game_of(fen), options});
}

void type(Match& match, std::string_view moves) {
    for (const std::string& move : split(moves))
        REQUIRE(match.act(action::Type{move}));
}

std::string said(const Match& match) {
    return english(Phrase::sentences({match.scene().feedback.value().title, match.scene().feedback->text}));
}

/// The learner plays at random and keeps every move. Each of the computer's must be in the generator's list.
void play_out(Match& match, Dice& dice) {
    for (int steps = 0; !match.is_over(); ++steps) {
        REQUIRE(steps < 100'000);
        const MoveList legal = legal_moves(match.game().position());
        const std::size_t plies = match.game().plies().size();
        if (match.is_thinking())
            match.run(play::Think{});
        else if (!match.act(action::Next{}))
            match.act(action::Try{dice.pick(legal).attempt()});
        if (match.game().plies().size() > plies)
            REQUIRE(contains(legal, match.game().plies().back().move));
    }
}

} // namespace

TEST_CASE("hundreds of seeded games of every kind reach a proper end, and pgn-extract accepts the chess ones") {
    REQUIRE(built_in_games().size() == resources_under("lessons/games/").size());
    std::string pgn;
    int chess_games = 0;
    for (const SharedRules& rules : built_in_games()) {
        CHECK(built_in_course().find(rules->lesson) != nullptr);
        for (std::uint32_t seed = 0; seed < 30; seed += thinning) {
            INFO(rules->name, " ", seed);
            Dice dice(seed);
            Match match({rules,
                         Game(rules->start),
                         {colors[seed % 2], seed == 29 ? 5 : 1 + static_cast<int>(seed % 4), seed == 1, 0, seed}});
            play_out(match, dice);
            CHECK(said(match).size() > 15);
            CHECK_FALSE(indonesian(match.scene().feedback->text).empty());
            if (rules->name == "chess") {
                pgn += write_pgn(exported_game(match, Phrase::literal("Sari"), Catalogue("en"))) + "\n";
                ++chess_games;
            }
        }
    }
    const auto accepted = accepted_by_pgn_extract(pgn);
    if (!accepted)
        MESSAGE("SKIPPED: no pgn-extract");
    CHECK(accepted.value_or(chess_games) == chess_games);
}

TEST_CASE("the opponent repeats itself from a seed, and the strongest takes loose pieces and finds short tactics") {
    const Game start(Position::start());
    std::set<int> first_moves;
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        CHECK(think(start, {}, 1, seed).move == think(start, {}, 1, seed).move);
        first_moves.insert(static_cast<int>(think(start, {}, 1, seed).move.to().index()));
    }
    CHECK(first_moves.size() > 3);
    for (const auto& [fen, best] : {std::pair("4k3/8/8/3n4/8/8/3R4/4K3 w", "d2d5"),
                                    {"r3k3/7p/8/3N4/8/8/7P/4K3 w", "d5c7"},
                                    {"3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", "e2e8"}})
        CHECK(think(game_of(fen), {}, 5, 1).move.attempt() == attempt_of(best));
}

TEST_CASE("the coach warns of what is proved, shows the reply, and offers the move back") {
    Match match = match_from("4k3/8/2p5/8/8/8/3R3P/4K3 w");
    type(match, "Rd5");
    CHECK(has(said(match), "takes your rook on d5"));
    CHECK(match.scene().film.back().diagram.board.of(Role::rook).empty());
    CHECK_FALSE(match.is_thinking());
    match.act(action::Choose{0});
    CHECK(match.game().plies().empty());
}

TEST_CASE("resigning is a draw where the other side could never mate") {
    Match match = match_from("6k1/8/8/8/8/8/P5q1/7K w");
    match.run(play::Resign{});
    CHECK_FALSE(match.ending().value().winner);
}

TEST_CASE("the coach makes a point once, and can keep to big mistakes") {
    const char* fen = "4k3/pp6/8/3q4/8/8/PP1R3P/4K3 w";
    Match match = match_from(fen, {.computer = std::nullopt});
    type(match, "h3");
    CHECK(said(match) == "White: There was something better White could have taken something big.");
    CHECK(match.player() == Color::white);
    match.act(action::Choose{1});
    type(match, "a6");
    match.act(action::Choose{1});
    const auto saved = read_saved_match(write_saved_match(match.record()), built_in_game);
    match = Match::reopened(saved.value(), match.journal());
    type(match, "h4");
    CHECK(match.scene().choices.empty());

    const char* exchange = "4k3/pp6/2p5/3n4/8/8/PP1R3P/4K3 w";
    for (const bool is_brief : {false, true}) {
        Match small = match_from(exchange, {.only_big_mistakes = is_brief});
        type(small, "Rxd5");
        CHECK(small.scene().choices.empty() == is_brief);
        Match big = match_from("4k3/8/2p5/8/8/8/3R3P/4K3 w", {.only_big_mistakes = is_brief});
        type(big, "Rd5");
        CHECK(big.scene().choices.size() == 2);
    }
}

TEST_CASE("praise and remarks on the opening never halt the game, and a remark comes once") {
    Match fork = match_from("r3k3/pp6/8/3N4/8/8/PP6/4K3 w");
    type(fork, "Nc7");
    CHECK(has(said(fork), "Well found!"));
    CHECK(has(said(fork), "a fork"));
    CHECK(fork.is_thinking());

    const auto remarks = [](std::string_view moves, std::string_view part) {
        Match match = match_from("start", {.computer = std::nullopt});
        int count = 0;
        for (const std::string& move : split(moves)) {
            type(match, move);
            REQUIRE(match.scene().choices.empty());
            count += match.scene().feedback && has(said(match), part) ? 1 : 0;
        }
        return count;
    };
    CHECK(remarks("e3 e6 Ke2 Nc6 Ke1", "can never castle") == 1);
    CHECK(remarks("Nf3 a6 Ng1 b6 Nf3 c6 Ng1", "has moved before") == 1);
    CHECK(remarks("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6", "opening") == 0);
    CHECK(remarks("a3 Nf6 b3 g6 c3 Bg7 d3 O-O e3 d6 h3 a6 Be2 b6 Nf3 h6 Bb2 e6 Nbd2 Nbd7 Qc2 Bb7 Rb1",
                  "could still castle") == 1);
}

TEST_CASE("the coach names a threat by its idea, and each hint has a reason") {
    Match match = match_from("r3k3/pp6/8/3N4/8/8/PP6/4K3 b", {.computer = Color::white});
    match.run(play::ShowThreat{});
    CHECK(has(said(match), "attacks your king on e8 and your rook on a8 at once: a fork"));

    match = match_from("r3k3/pp6/8/3N4/8/8/PP6/4K3 w");
    for (const char* part : {"the black king on e8 and the black rook on a8",
                             "Look at the white knight on d5. Look for a square", "goes to c7 with check"}) {
        match.act(action::Hint{});
        CHECK_MESSAGE(has(said(match), part), said(match));
    }
}

TEST_CASE("draws are offered and claimed, and time runs out, as the Laws say") {
    Match match = match_from("4k1n1/p7/8/8/8/8/P7/4K1N1 w", two_players);
    match.run(play::OfferDraw{});
    CHECK(has(said(match), "must have made a move"));
    type(match, "Nf3 Nf6");
    match.run(play::OfferDraw{});
    CHECK(has(said(match), "Black has moved, and offers"));
    type(match, "Ng1 Ng8");
    CHECK_FALSE(match.act(action::Choose{0}));
    match.run(play::ClaimDraw{});
    CHECK(has(said(match), "Not yet"));
    type(match, "Nf3 Nf6 Ng1");
    match.run(play::ClaimDraw{});
    type(match, "Ng8");
    CHECK((match.is_over() && !match.ending()->winner));

    for (const auto& [fen, wins] : {std::pair("4k3/p7/8/8/8/8/8/4K1N1 w", true),
                                    {"4k3/q7/8/8/8/8/8/4K1N1 w", false},
                                    {"4k3/r7/8/8/8/8/8/4KB2 w", false}}) {
        Match timed = match_from(fen, {.computer = std::nullopt, .has_coach = false, .clock_minutes = 1});
        type(timed, "Ke2");
        for (const double now : {0.0, 500.0}) // the game was off the screen
            timed.run(play::Tick{now});
        for (double now = 501; !timed.is_over(); ++now)
            CHECK((timed.run(play::Tick{now}) && now <= 560));
        CHECK(timed.ending()->winner == (wins ? std::optional(Color::white) : std::nullopt));
    }
}

TEST_CASE("an unfinished game survives a restart, and its turning points join the practice") {
    const TempFolder folder;
    const Run first =
        catur_in(folder, {"play", "--text", "--json", "--fen", "4k3/8/2p5/8/8/8/3R3P/4K3 w", "--level", "3"},
                 "Re3\nRd5\n1\nh3\n");
    CHECK(first.last_line() == R"({"finished":false,"solved":0,"mistakes":1})");
    const Run second =
        catur_in(folder, {"play", "--text", "--json"}, "resign\nsave " + (folder.path() / "a.pgn").string() + "\n");
    CHECK(second.last_line() == R"({"finished":true,"solved":0,"mistakes":0})");
    CHECK(has(file_text(folder.path() / "a.pgn"), "\n1. h3 "));
    CHECK(has(file_text(folder.path() / "a.pgn"), "[Result \"0-1\"]"));
    CHECK(has(catur_in(folder, {"practice", "--text"}, "skip\nskip\nskip\nskip\nskip\nskip\nskip\n").out,
              "one of your own games"));
    CHECK(catur_in(folder, {"practice", "--theme", "my-games", "--text", "--json"}, "Rd5\nRd6\n").last_line() ==
          R"({"finished":true,"solved":1,"mistakes":1})");
}

TEST_CASE("the same command goes on with its game, and another sets it aside") {
    const TempFolder folder;
    catur_in(folder, {"play", "--two", "--text"}, "e4\n");
    CHECK(has(catur_in(folder, {"play", "--two", "--text"}).out, "Black to move"));
    CHECK(has(catur_in(folder, {"play", "pawn-race", "--text"}).out, "unfinished"));
    CHECK(has(file_text(files_below(folder.path() / "unfinished", {".pgn"}).at(0)), "1. e4 *"));
}

TEST_CASE("a teacher's mini-game plays, and a faulty one or a finished position gets a clear message") {
    const TempFolder folder;
    CHECK(catur({"check", source_path("tests/samples/format-1.game").string()}).status == 0);
    const std::string good = "format: 1\ngame: dash\ntitle: Dash\nwhite: a7\nblack: h7\nwins: last-rank\n";
    CHECK(catur({"play", folder.write("a.game", good), "--text", "--json"}, "a8\n").last_line() ==
          R"({"finished":true,"solved":0,"mistakes":0})");
    for (const auto& [old, fresh, message] : {std::tuple("last-rank", "last-rnak", "a.game:6: "),
                                              {"last-rank", "mate", "needs a king"},
                                              {"wins: last-rank", "", "how the game is won"},
                                              {"a7\nblack: h7", "a6\nblack: a7", "already over"},
                                              {"black: h7", "", "Black has no pieces"}}) {
        const Run run = catur({"play", folder.write("a.game", replaced(good, old, fresh)), "--text"});
        CHECK(run.status == 1);
        CHECK_MESSAGE(has(run.error, message), run.error);
    }
    CHECK(has(catur({"play", "--text", "--fen", "7k/5Q2/6K1/8/8/8/8/8 b"}).error, "already over"));
    CHECK(has(catur({"play", "pawn-rase", "--text"}).error, "pawn-race"));
    CHECK(catur({"play", "--level", "6"}).status == 2);
}

TEST_CASE("a lesson offers its mini-game, the short path ends in a game, and games fit a small window") {
    for (const char* language : {"en", "id"}) {
        Driver driver(language, {1024, 600});
        driver.click("tonight");
        for (bool is_last = false; !is_last;) {
            while (!driver.scene().summary)
                driver.run(Action(action::Skip{}));
            is_last = !driver.app().run(command::NextLesson{}).is_done();
        }
        driver.click("next");
        REQUIRE(match_in(driver.app()).record().options.has_coach);
        driver.drag(square("e2"), square("e4"));
        for (int frames = 0; frames < 10; ++frames)
            driver.wait(0.1);
        CHECK(match_in(driver.app()).game().plies().size() == 2);
        for (const char* control : {"hint", "threat", "more", "resign", "confirm", "again", "cancel", "up"}) {
            INFO(control);
            driver.click(control);
            driver.check_fit();
        }
        for (const SharedRules& rules : built_in_games()) {
            driver.start(rules->lesson);
            while (!driver.scene().summary)
                driver.run(Action(action::Skip{}));
            for (const char* control : {"offered-game", "confirm"}) {
                driver.check_fit();
                driver.click(control);
            }
            CHECK(match_in(driver.app()).record().rules == rules);
            driver.check_fit();
            REQUIRE(driver.app().run(command::Present{{Material::Kind::game, rules->name}}).is_done());
            for (driver.send(); driver.app().places().top().is_presented(); driver.send(Key::page_down))
                driver.check_fit();
        }
    }
}

TEST_CASE("each thing on the board has its own short, quiet sound, unless sound is muted") {
    for (const bool muted : {false, true}) {
        Driver driver;
        driver.app().run(command::SetMuted{muted});
        driver.app().run(
            command::StartGame{.fen = "6k1/5ppp/8/p7/8/8/8/R2R2K1 w", .is_for_two = true, .has_coach = false});
        driver.send();
        CHECK_FALSE(driver.take_errands().cue);
        for (const auto& [move, cue] : {std::pair("a1b2", Cue::refusal),
                                        {"a1a5", Cue::capture},
                                        {"g8f8", Cue::move},
                                        {"d1d8", Cue::check},
                                        {"f8e7", Cue::move}}) {
            driver.drag(attempt_of(move).from, attempt_of(move).to);
            CHECK(driver.take_errands().cue == (muted ? std::nullopt : std::optional(cue)));
        }
        driver.open_script("== task one\nsay: x\nwhite: Ra1\ngoal: stars a8");
        driver.drag(square("a1"), square("a8"));
        CHECK(driver.take_errands().cue == (muted ? std::nullopt : std::optional(Cue::success)));
    }
    for (std::size_t cue = 0; cue < cue_count; ++cue) {
        const std::vector<std::int16_t> samples = samples_of(static_cast<Cue>(cue));
        const int peak = *std::max_element(samples.begin(), samples.end());
        CHECK(samples.size() <= cue_sample_rate / 2);
        CHECK((peak > 1000 && peak < 8200));
    }
}

} // namespace catur::test

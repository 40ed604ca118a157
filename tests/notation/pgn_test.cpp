#include "base/encoding.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/pgn_words.hpp"
#include "notation/fen.hpp"
#include "notation/read_pgn.hpp"
#include "notation/write_pgn.hpp"
#include "support/command.hpp"

#include <cstdlib>

namespace catur::test {
namespace {

std::vector<PgnGame> games_in(std::string_view bytes, const Alphabet& alphabet = english_letters) {
    const std::string text = *decode_text(bytes);
    std::vector<PgnGame> games;
    PgnReader reader(text, alphabet);
    while (auto game = reader.next())
        games.push_back(std::move(*game));
    return games;
}

std::string error_in(const std::string& text) {
    return english(problems_of(games_in(text).at(0), text).error.value().text);
}

/// "plies placement", or "refused".
std::string outcome(const PgnGame& game) {
    const std::vector<GameTree::Index> line = game.tree.line_from(GameTree::root);
    return game.error ? "refused"
                      : std::to_string(line.size()) + " " +
                            split(write_fen(game.tree[line.empty() ? 0 : line.back()].position))[0];
}

std::string move_text(const PgnGame& game) {
    const std::string text = write_pgn(game.tree);
    return join(split(text.substr(text.find("\n\n")), "\n"), " ");
}

bool is_same(const GameTree& a, GameTree::Index in_a, const GameTree& b, GameTree::Index in_b) {
    const auto fields = [](const GameTree::Node& node) {
        return std::tie(node.move, node.lead_in, node.comment, node.glyphs, node.drawings);
    };
    const auto children_a = a.children(in_a);
    const auto children_b = b.children(in_b);
    return fields(a[in_a]) == fields(b[in_b]) &&
           std::equal(children_a.begin(), children_a.end(), children_b.begin(), children_b.end(),
                      [&](auto x, auto y) { return is_same(a, x, b, y); });
}

const std::string annotated = R"([Event "A \"quoted\" name"]
{Before [%csl Ga1]} 1. e4! {King's pawn [%clk 0:03:00] [%cal Re2e4,Bd2d4][%star Yh8]} ({Or} 1. d4 d5 (1... Nf6 2. c4)) (1. c4 $14)
1... e5 ; to the line's } end
2. Nf3 -- 3. Nxe5 1-0)";

} // namespace

TEST_CASE("every game of the shared PGN files matches, with any line ends, and survives being written") {
    const auto folder = source_path("../shared/data/pgn");
    if (!std::filesystem::exists(folder)) {
        MESSAGE("SKIPPED: no ", folder.string());
        return;
    }
    std::map<std::string, std::vector<std::string>> expected;
    for (const TableRow& row : read_table(folder / "expected.tsv"))
        expected[row[0]].push_back(contains(row, "refused") ? "refused" : row[2] + " " + row[3]);
    std::string written;
    std::size_t whole = 0;
    for (const auto& [file, outcomes] : expected) {
        const std::string bytes = file_text(folder / file);
        for (const std::string end : {"", "\r", "\r\n"}) {
            INFO(file, " ", end.size());
            const std::string text =
                end.empty() ? bytes : replaced(replaced(replaced(bytes, "\r\n", "\n"), "\r", "\n"), "\n", end);
            const std::vector<PgnGame> games = games_in(text);
            REQUIRE(games.size() == outcomes.size());
            for (std::size_t at = 0; at < games.size(); ++at) {
                CHECK_MESSAGE(outcome(games[at]) == outcomes[at], "game ", (at + 1));
                if (games[at].error || !end.empty())
                    continue;
                const std::string pgn = write_pgn(games[at].tree);
                const GameTree again = games_in(pgn).at(0).tree;
                CHECK(is_same(games[at].tree, GameTree::root, again, GameTree::root));
                CHECK(write_pgn(again) == pgn);
                written += pgn + "\n";
                ++whole;
            }
        }
    }
    CHECK(accepted_by_pgn_extract(written).value_or(whole) == whole);
}

TEST_CASE("variations, comments, glyphs, null moves and drawings are read, and written for pgn-extract") {
    const PgnGame game = games_in(annotated).at(0);
    CHECK(game.tree.tag("Event") == "A \"quoted\" name");
    CHECK(move_text(game) ==
          "{ Before [%csl Ga1] } 1. e4 $1 { King's pawn [%clk 0:03:00] [%cal Re2e4,Bd2d4] [%star Yh8] } ( { Or } "
          "1. d4 d5 "
          "( 1... Nf6 2. c4 ) ) ( 1. c4 $14 ) 1... e5 { to the line's ) end } 2. Nf3 -- 3. Nxe5 1-0");
    CHECK(readable(game.tree[1].comment) == "King's pawn");
    CHECK(is_same(game.tree, GameTree::root, games_in(write_pgn(game.tree)).at(0).tree, GameTree::root));
    const auto accepted = accepted_by_pgn_extract(write_pgn(game.tree) + "\n1. e5 *\n");
    if (!accepted)
        MESSAGE("SKIPPED: no pgn-extract");
    CHECK(accepted.value_or(1) == 1);
}

TEST_CASE("a game reads the same however it was typed") {
    const std::string clean = "1. e4 Nf6 2. e5 d5 3. exd6 e6 4. dxc7 Be7 5. cxd8=Q+ Bxd8 6. Nf3 O-O *";
    const std::string titled = "My games\n--------\n\n[event \"x\"] [White \"y\"] " + clean + "\nThe end";
    for (const std::string& text : std::vector<std::string>{
             "1.e4 Nf6 2.e5 d5 3.exd6 e.p. e6 4.dxc7 Be7 5.cxd8Q+ Bxd8 6.Nf3 0-0",
             "e2e4 g8f6 e4e5 d7d5 e5d6 e7e6 d6c7 f8e7 c7d8q e7d8 g1f3 e8g8",
             "1. e2-e4, Ng8-f6 2. e5 2...d5 3. e5xd6e.p. e6 4 dxc7 Be7 5. cxd8(Q) Bxd8 6. Nf3 6… O–O",
             "1. ♙e4 ♞f6 2. e5 d5 3. exd6 e6 4. dxc7 ♝e7 5. cxd8=♕+ ♝xd8 6. ♘f3 o-o", titled}) {
        INFO(text);
        const std::vector<PgnGame> games = games_in(text);
        REQUIRE(games.size() == 1);
        CHECK(move_text(games[0]) == clean);
    }
    CHECK(games_in("[White \"Ren\xE9\"]\n1. e4 \xBD-\xBD").at(0).tree.tags() ==
          decltype(GameTree().tags()){{"White", "René"}, {"Result", "1/2-1/2"}});
    CHECK(games_in("1. e4 e5 1 - 0\n").at(0).tree.tag("Result") == "1-0");
    CHECK(games_in("1. e4 e5\n\n1. d4 d5\n[Event \"a\"]\n\n[Event \"b\"]\n1. c4").size() == 4);
}

TEST_CASE("a broken game is named by number and line, and the others load") {
    const TempFolder folder;
    const std::string file = folder.write(
        "a.pgn", "1. e4 *\n\n[Event \"2\"]\n1. e4 e5\n2. Ke3 Nc6 1-0\n[Variant \"Atomic\"]\n1. e4 *\n"
                 "[Event \"4\"]\n1. e4 {never closed\n[Event \"5\"]\n1. e4 (1. e5 e6 (1... d5)) (1. d4) e5 *\n"
                 "[FEN \"8/8\"]\n*\n[Event \"7\"]\n1. e4 (1. d4\n[Event \"8\"]\n1. d4 *");
    const Run run = catur({"games", file, "--json"});
    const std::vector<std::string> lines = split(run.out, "\n");
    REQUIRE(lines.size() == 8);
    CHECK(run.status == 1);
    CHECK(lines[0].starts_with(R"({"game":1,"plies":1,"fen":"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b)"));
    CHECK(lines[1].starts_with(R"({"game":2,"line":5,"error":"2. Ke3 cannot be played.)"));
    CHECK(lines[2].starts_with(R"({"game":3,"line":6,"error":"It is a game of “Atomic”)"));
    CHECK(lines[3].starts_with(R"({"game":4,"line":9,"error":"The comment)"));
    CHECK(lines[4].starts_with(R"({"game":5,"plies":2,)"));
    CHECK(lines[5].starts_with(R"({"game":6,"line":12,"error":"The FEN)"));
    CHECK(lines[6].starts_with(R"({"game":7,"line":15,"error":"The variation)"));
    CHECK(lines[7].starts_with(R"({"game":8,"plies":1,)"));
    CHECK(has(run.error, "a.pgn:11: Game 5: 1. e5 cannot be played."));
    CHECK(has(catur({"games", file, "--pgn"}).out, "1. e4 ( 1. d4 ) 1... e5 *"));
    CHECK(has(catur({"games", folder.write("b.pgn", "Dear diary")}).error, "no game here"));
}

TEST_CASE("Indonesian piece letters are read when asked for, and suggested otherwise") {
    const TempFolder folder;
    const std::string file = folder.write("a.pgn", "1. e4 e5 2. Kf3 Kc6 3. Gb5 Me7 *");
    CHECK(has(catur({"games", file, "--lang", "id"}).error, "--letters id"));
    CHECK(has(catur({"games", file, "--letters", "id", "--pgn"}).out, "2. Nf3 Nc6 3. Bb5 Qe7"));
}

TEST_CASE("a game past the limits is refused by name") {
    CHECK(has(error_in("1. e4 " + std::string(100'000, '(')), "nested"));
    std::string endless = "[Event \"x\"]\n";
    for (int round = 0; round < 6000; ++round)
        endless += "Nf3 Nf6 Ng1 Ng8 ";
    CHECK(has(error_in(endless), "more than 20000"));
}

TEST_CASE("PGN is written as the standard's export format has it") {
    const auto game =
        PgnReader("[WhiteElo \"1\t2\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"]\n[Annotator \"A\"]\n\n1. Ra2 $256 $255 *")
            .next();
    CHECK(write_pgn(game.value().tree)
              .ends_with("[Result \"*\"]\n[Annotator \"A\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n[SetUp "
                         "\"1\"]\n[WhiteElo \"1 2\"]\n\n1. Ra2 $255 *\n"));
}

} // namespace catur::test

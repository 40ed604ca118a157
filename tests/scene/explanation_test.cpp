#include "app/play/given_game.hpp"
#include "base/lists.hpp"
#include "rules/judge.hpp"
#include "scene/explanation.hpp"
#include "support/support.hpp"

namespace catur::test {
namespace {

Explanation refusal(std::string_view fen, std::string_view history, std::string_view move,
                    Variant variant = Variant::chess) {
    const Game game = game_of(fen, history, variant);
    return explain(game.position(), judge(game, attempt_of(move)).error());
}

Explanation legal(std::string_view fen, std::string_view history, std::string_view move) {
    const Game game = game_of(fen, history);
    return explain_legal_move(game, *judge(game, attempt_of(move)));
}

std::string marked(const Explanation& why, Mark mark) {
    return names_of(why.markup.squares(mark));
}

} // namespace

TEST_CASE("every refusal names its culprits in both languages, marks them, and links to a rule") {
    const RuleBook book = RuleBook::built_in(built_in_course());
    for (const TableRow& row : read_table(source_path("tests/data/refusals.tsv"))) {
        if (row[2] == "legal")
            continue;
        INFO(row[0], " ", row[1]);
        const Explanation why = refusal(row[0], "", row[1]);
        const Bitboard culprits = judge(position_of(row[0]), attempt_of(row[1])).error().culprits;
        for (const std::string& text : {english(why.text), indonesian(why.text)})
            CHECK_MESSAGE(all_of(culprits, [&](Square culprit) { return has(text, culprit.name()); }), text);
        CHECK(english(why.title) != indonesian(why.title));
        CHECK(why.markup.squares(Mark::culprit) == culprits);
        CHECK(why.markup.squares(Mark::barred).any());
        CHECK(why.article.empty() == (row[2] == "no-piece"));
        CHECK(book.about(why.topic) != nullptr);
    }
}

TEST_CASE("castling through check is a sentence about this board") {
    const Explanation why = refusal("4k3/8/8/8/2b5/8/8/4K2R w K", "", "e1g1");
    CHECK(english(why.text) == "Your king would cross f1, and the black bishop on c4 attacks that square.");
    CHECK(indonesian(why.text) == "Rajamu harus melewati f1, padahal petak itu diserang oleh gajah hitam di c4.");
    CHECK(why.article == "3.8.2.2");
    CHECK(marked(why, Mark::barred) == "f1");
}

TEST_CASE("a king that overshoots long castling is told where to land") {
    CHECK(has(english(refusal("4k3/8/8/8/8/8/8/R3K3 w Q", "", "e1b1").text), "exactly two squares, to c1"));
}

TEST_CASE("a pawn that goes sideways onto its victim is told where en passant lands") {
    CHECK(has(english(refusal("start", "e4 a6 e5 d5", "e5d5").text), "behind it, on d6"));
}

TEST_CASE("shatranj's refusals cite its own rules and no FIDE article") {
    const Explanation why = refusal("4k3/p7/8/8/8/8/4P3/2A1K3 w", "", "c1d2", Variant::shatranj);
    CHECK(has(english(why.text), "An alfil leaps exactly two squares diagonally."));
    CHECK(why.article.empty());
    CHECK(has(english(refusal("4k3/p7/8/8/8/8/4P3/4K3 w", "", "e2e4", Variant::shatranj).text), "In shatranj"));
}

TEST_CASE("check says which ways out exist") {
    CHECK(
        english(explain_state(game_of("4r2k/8/8/8/8/8/8/4KB2 w")).text) ==
        "The black rook on e8 gives check. White can block (bishop to e2) or step away (d1, d2 or f2), but cannot "
        "capture.");
}

TEST_CASE("mate says why a capture fails") {
    CHECK(has(english(explain_state(game_of("6rk/6bp/5N2/8/8/8/8/B3K2R w", "Rxh7")).text),
              "protects the white rook on h7"));
    CHECK(has(english(explain_state(game_of("6rk/6pp/8/4N3/8/8/8/4K2R w", "Ng6")).text),
              "The black pawn on h7 cannot help on g6: it is pinned by the white rook on h1."));
}

TEST_CASE("stalemate says why each other piece cannot move") {
    const std::string text = english(explain_state(game_of("kb5R/8/1K6/5p2/5P2/8/8/8 b")).text);
    CHECK(has(text, "The black bishop on b8 is pinned by the white rook on h8."));
    CHECK(has(text, "The black pawn on f5 is blocked."));
}

TEST_CASE("a second queen is explained") {
    CHECK(has(english(legal("8/P7/7k/8/8/8/8/3QK3 w", "", "a7a8q").text),
              "although the white queen on d1 is still on the board"));
}

TEST_CASE("a move is not blamed for what every move loses") {
    CHECK_FALSE(has(english(legal("6k1/8/8/8/8/8/2n5/R3K3 w", "", "e1d2").text), "But"));
}

TEST_CASE("confusion: a pinned piece will not move") {
    const Explanation why = refusal("4r1k1/8/8/8/8/8/4N3/4K3 w", "", "e2c3");
    CHECK(has(english(why.text), "rook on e8"));
    CHECK(why.markup.arrows() == std::vector{Arrow{square("e8"), square("e1"), Arrow::Kind::danger}});
}

TEST_CASE("confusion: a pinned piece is thought to protect nothing") {
    const Explanation why = refusal("1k1r4/2B5/8/3N4/8/8/8/3K4 b", "", "b8c7");
    CHECK(why.topic == "king-takes-protected");
    CHECK(has(english(why.text), "knight on d5"));
    CHECK(has(english(why.text), "is pinned, but it still counts"));
}

TEST_CASE("confusion: a pawn seems to vanish") {
    const Explanation why = legal("4k3/8/8/8/3p4/8/2P5/4K3 w", "c2c4", "d4c3");
    CHECK(has(english(why.text), "en passant"));
    CHECK(marked(why, Mark::culprit) == "c4");

    Runner runner(lesson_of("== task reply\nfen: 4k3/8/8/8/3p4/8/2P5/4K3 w\nsay: x\ngoal: line c4 dxc3 Kd1"));
    runner.act(action::Try{attempt_of("c2c4")});
    CHECK(has(english(runner.scene().feedback.value().text), "en passant"));
    CHECK(names_of(runner.scene().diagram.markup.squares(Mark::culprit)) == "c4");
}

TEST_CASE("confusion: en passant is tried a move late") {
    CHECK(english(refusal("4k3/8/8/8/3p4/8/2P5/4K3 w", "c2c4 e8e7 e1e2", "d4c3").text) ==
          "Too late! The white pawn on c4 made its double step on move 1. En passant was possible only right after "
          "that.");
}

TEST_CASE("confusion: king and rook are back home") {
    CHECK(has(english(refusal("4k3/8/8/8/8/8/8/4K2R w K", "h1h2 e8e7 h2h1 e7e8", "e1g1").text),
              "The rook from h1 moved on move 1."));
}

TEST_CASE("confusion: long castling with b8 attacked") {
    CHECK(
        has(english(legal("r3k3/8/8/8/5B2/8/8/4K3 b q", "", "e8c8").text), "only the king’s three squares matter"));
}

TEST_CASE("confusion: castling entered as king onto rook") {
    const Position position = position_of("4k3/8/8/8/8/8/8/R3K3 w Q");
    CHECK(*judge(position, attempt_of("e1a1")) == *judge(position, attempt_of("e1c1")));
}

TEST_CASE("confusion: stalemate is taken for a win") {
    const Explanation why = explain_state(game_of("k7/2Q5/1K6/8/8/8/8/8 b"));
    CHECK(has(english(why.text), "king is not attacked"));
    CHECK(has(english(why.text), "queen on c7 covers a7, b7 and b8"));
    CHECK(marked(why, Mark::barred) == "a7 b7 b8");
}

TEST_CASE("confusion: a repetition is disputed") {
    const Explanation why = explain_state(game_of("start", "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8"));
    CHECK(has(english(why.text), "at moves 1, 3 and 5. White may claim a draw."));
}

TEST_CASE("confusion: a mate is doubted") {
    const std::string text = english(explain_state(game_of("6rk/6pp/8/6N1/8/8/8/4K3 w", "g5f7")).text);
    CHECK(has(text, "own pieces fill g7, g8 and h7"));
    CHECK(has(text, "Nothing can take on f7"));
}

TEST_CASE("confusion: only one of several mates is accepted") {
    const SharedLesson lesson =
        lesson_of("== task mate\nfen: 6k1/5ppp/8/8/8/8/8/1Q1R2K1 w\nsay: x\ngoal: mate\nmoves: 1");
    for (const char* move : {"b1b8", "d1d8"}) {
        Runner runner(lesson);
        runner.act(action::Try{attempt_of(move)});
        CHECK(runner.tally().solved == 1);
    }
}

TEST_CASE("confusion: a wrong move is only called wrong") {
    const char* fen = "4r1k1/5ppp/8/8/8/8/q4PPP/R5K1 w";
    CHECK(has(english(legal(fen, "", "a1a2").text), "But it allows Re1#."));

    Runner runner(lesson_of("== task safe\nfen: " + std::string(fen) + "\nsay: x\ngoal: safe"));
    runner.act(action::Try{attempt_of("a1a2")});
    const Scene& scene = runner.scene();
    CHECK(english(scene.feedback.value().text).starts_with("Now the black rook on e8 goes to e1: checkmate"));
    REQUIRE(scene.film.size() == 2);
    CHECK(scene.film.back().diagram.board == game_of(fen, "a1a2 e8e1").board());
    CHECK(scene.diagram.board == game_of(fen).board());
}

TEST_CASE("confusion: piece letters differ between languages") {
    const char* fen = "4k3/8/8/8/8/2N5/8/R3K3 w";
    CHECK(read_given_game(fen, Variant::chess, "Kd1", Catalogue("en").alphabet())->game.board() ==
          game_of(fen, "e1d1").board());
    CHECK(read_given_game(fen, Variant::chess, "Kd1", Catalogue("id").alphabet())->game.board() ==
          game_of(fen, "c3d1").board());
}

TEST_CASE("confusion: an editor writes castling rights with no rook") {
    const auto given = read_given_game("4k3/8/8/8/8/8/8/4K3 w KQ - 0 1", Variant::chess);
    CHECK_FALSE(given->game.position().setup().castling.any());
    CHECK(has(english(given->dropped), "right to castle long was dropped"));
}

} // namespace catur::test

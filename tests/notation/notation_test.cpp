#include "app/play/given_game.hpp"
#include "notation/fen.hpp"
#include "notation/read_move.hpp"
#include "notation/write_move.hpp"
#include "rules/judge.hpp"
#include "rules/legal_moves.hpp"
#include "support/support.hpp"

namespace catur::test {
namespace {

std::string reading(std::string_view fen, std::string_view text, const char* language = "en") {
    const auto attempt = read_move(position_of(fen), text, Catalogue(language).alphabet());
    return attempt ? coordinates(*attempt) : std::string(name(attempt.error().kind));
}

std::string fen_problem(std::string_view fen) {
    return english(read_given_game(fen, Variant::chess).error());
}

} // namespace

TEST_CASE("what is written reads back the same, in both alphabets") {
    Dice dice(2);
    const Alphabet indonesian_letters = Catalogue("id").alphabet();
    for (const char* start : {"start", "r3k2r/pPppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q2/P1PBBPpP/R3K2R w KQkq",
                              "k7/8/8/2N1N3/8/2N1N3/8/7K w"}) {
        for (const Game& game : random_game(game_of(start), 50, dice)) {
            const Position& position = game.position();
            const std::string fen = write_fen(position);
            INFO(fen);
            REQUIRE(write_fen(position_of(fen)) == fen);
            for (const Move move : legal_moves(position))
                for (const Alphabet& alphabet : {english_letters, indonesian_letters})
                    for (const std::string& text :
                         {transliterate(algebraic(position, move), alphabet), coordinates(move.attempt())})
                        REQUIRE_MESSAGE(*judge(position, *read_move(position, text, alphabet)) == move, text);
        }
    }
}

TEST_CASE("moves are read as people type them") {
    const char* fen = "4k3/1P6/8/8/8/2N5/4P3/R3K2R w KQ";
    for (const char* text : {"e2e4", "e2-e4", "E2E4", "e2 e4", "e2–e4", "e4", " e4!? "})
        CHECK_MESSAGE(reading(fen, text) == "e2e4", text);
    for (const char* text : {"O-O", "0-0", "o-o", "0–0", "O-O+"})
        CHECK_MESSAGE(reading(fen, text) == "e1g1", text);
    CHECK(reading(fen, "b8Q") == "b7b8q");
    CHECK(reading(fen, "b8=M", "id") == "b7b8q");
    CHECK(reading(fen, "b7b8r", "id") == "b7b8r");
}

TEST_CASE("piece letters are never guessed") {
    const char* fen = "4k3/8/8/8/8/2N5/8/R3K3 w";
    CHECK(reading(fen, "Kd1", "en") == "e1d1");
    CHECK(reading(fen, "Kd1", "id") == "c3d1");
    CHECK(reading(fen, "Nd1", "id") == "not-a-move");
}

TEST_CASE("typed text has three more answers, and an illegal move finds the piece that comes nearest") {
    CHECK(reading("start", "hello") == "not-a-move");
    CHECK(reading("4k3/8/8/8/8/8/8/4K3 w", "Qd4") == "no-such-piece");
    CHECK(reading("4k3/8/8/8/8/8/8/1N1NK3 w", "Nc3") == "ambiguous");
    CHECK(reading("4r1k1/8/8/8/8/8/4N3/N3K3 w", "Nc3") == "e2c3");
}

TEST_CASE("a FEN may stop after any field") {
    CHECK(write_fen(position_of("4k3/8/8/8/8/8/8/4K2R")) == "4k3/8/8/8/8/8/8/4K2R w - - 0 1");
    CHECK(write_fen(position_of("4k3/8/8/8/8/8/8/4K2R b")) == "4k3/8/8/8/8/8/8/4K2R b - - 0 1");
    CHECK(write_fen(position_of("4k3/8/8/8/8/8/8/4K2R b K –")) == "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
}

TEST_CASE("a bad FEN says what is wrong with it") {
    CHECK(has(fen_problem(""), "The FEN is empty"));
    CHECK(has(fen_problem("8/8/8"), "8 ranks separated by /, and this has 3"));
    CHECK(has(fen_problem("4k4/8/8/8/8/8/8/4K3"), "Rank 8 has 9 squares"));
    CHECK(has(fen_problem("4k3/8/8/8/8/8/8/3MK3"), "“M” on rank 1 is not a piece"));
    CHECK(has(fen_problem("4k3/8/8/8/8/8/8/4K3 white"), "Write w or b"));
    CHECK(has(fen_problem("4k3/8/8/8/8/8/8/4K3 w - - 99999999999 1"), "whole number"));
    CHECK(has(fen_problem("4k3/8/8/8/8/8/8/3KK3"), "White has 2 kings"));
    CHECK(has(fen_problem("P3k3/8/8/8/8/8/8/4K3"), "pawn on a8"));
    CHECK(has(fen_problem("4k3/8/8/8/8/8/4R3/4K3 w"), "Black is in check from the white rook on e2"));
}

} // namespace catur::test

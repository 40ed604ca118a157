#include "rules/outcome.hpp"
#include "support/support.hpp"

namespace catur::test {
namespace {

std::string_view state(std::string_view fen, std::string_view moves = {}, Variant variant = Variant::chess) {
    return name(state_of(game_of(fen, moves, variant)));
}

} // namespace

TEST_CASE("check, mate and stalemate") {
    CHECK(state("start") == "playing");
    CHECK(state("start", "e4 f5 Qh5") == "check");
    CHECK(state("start", "f3 e5 g4 Qh4") == "checkmate");
    CHECK(state("7k/5Q2/8/8/8/8/8/K7 b") == "stalemate");
}

TEST_CASE("repetition is claimed at three and automatic at five") {
    const std::string shuffle = "Nf3 Nf6 Ng1 Ng8 ";
    CHECK(claims_in(game_of("start", shuffle)).empty());
    CHECK(claims_in(game_of("start", shuffle + shuffle)) == std::vector{Claim::threefold});
    CHECK(state("start", shuffle + shuffle + shuffle) == "playing");
    CHECK(state("start", shuffle + shuffle + shuffle + shuffle) == "fivefold");
}

TEST_CASE("a position differs if its castling or a playable en passant does") {
    const std::string rook_shuffle = "Rh2 Kd8 Rh1 Ke8 ";
    CHECK(game_of("4k3/8/8/8/8/8/8/4K2R w K", rook_shuffle + rook_shuffle).occurrences() == std::vector{3, 5});
    CHECK(game_of("start", "e4 Nf6 Nf3 Ng8 Ng1").occurrences().size() == 2);
    CHECK(game_of("4k3/8/8/8/3p4/8/4P3/4K3 w", "e4 Kd8 Kd1 Ke8 Ke1").occurrences().size() == 1);
}

TEST_CASE("fifty moves are claimed, and seventy-five end the game unless the last one mates") {
    CHECK(claims_in(game_of("7k/8/6K1/8/8/8/8/R7 w - - 99 80")).empty());
    CHECK(claims_in(game_of("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra2")) == std::vector{Claim::fifty_moves});
    CHECK(state("7k/8/6K1/8/8/8/8/R7 w - - 149 99", "Ra2") == "seventy-five-moves");
    CHECK(state("7k/8/6K1/8/8/8/8/R7 w - - 149 99", "Ra8") == "checkmate");
}

TEST_CASE("a position is dead only if no mate can ever happen") {
    for (const char* dead : {"4k3/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/4KN2", "2b1k3/8/8/8/8/8/8/4KB2",
                             "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3"})
        CHECK_MESSAGE(state(dead) == "dead-position", dead);
    for (const char* live :
         {"4k3/8/8/8/8/8/8/3NKN2", "4kn2/8/8/8/8/8/8/4KN2", "4kb2/8/8/8/8/8/8/4KB2",
          "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3", "8/8/8/8/8/8/8/4KN2"})
        CHECK_MESSAGE(state(live) == "playing", live);
}

TEST_CASE("a position is dead too where every line is forced into one, or behind a wall with harmless bishops") {
    for (const char* dead : {"5k2/8/8/8/8/8/5q2/5K2 w", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w"})
        CHECK_MESSAGE(state(dead) == "dead-position", dead);
    // The king need not take; and this bishop can take a pawn of the wall.
    CHECK(state("5k2/8/8/8/8/8/5r2/5K2 w") == "check");
    CHECK(state("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w") == "playing");
}

TEST_CASE("in shatranj a bared king loses, unless it can bare back at once") {
    CHECK(state("4k3/8/8/8/8/8/8/R3K3 b", {}, Variant::shatranj) == "bare-king");
    CHECK(state("4k3/3F4/8/8/8/8/8/4K3 b", {}, Variant::shatranj) == "check");
    CHECK(state("4k3/3F4/8/8/8/8/8/4K3 b", "Kxd7", Variant::shatranj) == "both-bared");
}

} // namespace catur::test

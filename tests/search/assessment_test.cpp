#include "base/lists.hpp"
#include "base/text.hpp"
#include "rules/legal_moves.hpp"
#include "search/assessment.hpp"
#include "support/support.hpp"

namespace catur::test {
namespace {

Assessment assessment_of(const char* fen, const char* move, const WaysToWin& ways = {},
                         Variant variant = Variant::chess) {
    const Game::Ply ply = game_of(fen, move, variant).plies().back();
    return assess({ply.before, ply.move, ways});
}

} // namespace

TEST_CASE("a move's fault is the main thing that is wrong with it") {
    const std::vector<std::tuple<const char*, const char*, Fault>> cases{
        {"4r1k1/5ppp/8/8/8/8/5PPP/R5K1 w", "Ra7", Fault::allows_win},
        {"6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "h3", Fault::misses_win},
        {"7k/8/8/6Q1/8/8/8/K7 w", "Qg6", Fault::allows_draw},
        {"4k3/pp6/8/3q4/8/8/PP1R3P/3RK3 w", "h3", Fault::misses_material},
        {"r3k3/pp6/8/3N4/8/8/PP6/4K3 b", "a6", Fault::loses_material},
        {"4k3/8/8/8/8/8/1p6/1R2K3 w - - 149 80", "Kd2", Fault::allows_draw},
        // A piece hangs whether one is far ahead or far behind.
        {"4k3/pp6/2p5/8/8/8/PP1R3P/QR2K3 w", "Rd5", Fault::loses_material},
        {"rq2k3/pp6/2p5/8/8/8/PP1R1PPP/6K1 w", "Rd5", Fault::loses_material},
        // A sacrifice that mates, and a loss that nothing could have stopped.
        {"4r2k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8", Fault::none},
        {"4k3/7p/8/8/8/8/2n4P/R3K3 w", "Kd2", Fault::none},
        {"start", "a3", Fault::none},
    };
    for (const auto& each : cases) {
        INFO(std::string(std::get<0>(each)));
        CHECK(assessment_of(std::get<0>(each), std::get<1>(each)).fault == std::get<2>(each));
    }
}

TEST_CASE("moves are assessed on practice boards, in mini-games and in shatranj") {
    CHECK(assessment_of("8/8/8/3b4/8/8/8/R7 w", "Rh1").loss() == 5);
    WaysToWin race;
    for (const Color side : colors)
        race.allow(side, WayToWin::last_rank);
    CHECK(assessment_of("8/P7/8/8/8/8/1p5P/8 w", "h3", race).fault == Fault::allows_win);
    CHECK(assessment_of("4k3/pp6/2p5/8/8/8/PP1R3P/4K3 w", "Rd5", {}, Variant::shatranj).fault ==
          Fault::loses_material);
}

TEST_CASE("an assessment is the same in slices, at once, and after any others") {
    const Inquiry inquiry = inquiry_into(game_of("start", "e4 e5 a3 a6 Qh5"),
                                         game_of("start", "e4 e5 a3 a6 Qh5 g6").plies().back().move);
    int slices = 1;
    while (!prepare(inquiry))
        ++slices;
    CHECK(slices > 3);
    const Assessment first = assess(inquiry);
    for (const Move move : legal_moves(Position::start()))
        assess({.position = Position::start(), .move = move, .effort = 100});
    CHECK_FALSE(prepare(inquiry));
    CHECK(assess(inquiry).answer.moves == first.answer.moves);
}

TEST_CASE("each idea is found with its squares, and only where the line cashes it in") {
    struct Case {
        const char* fen;
        const char* line;
        const char* idea;
        const char* targets;
    };
    const std::vector<Case> cases{
        {"4k3/p7/8/3q4/8/8/3R4/4K3 w", "Rxd5", "free-capture", "d5"},
        {"4k3/8/2p5/3q4/8/8/P2R4/4K3 w", "Rxd5 cxd5", "good-trade", "d5"},
        {"r3k3/p7/8/3N4/8/8/P7/4K3 w", "Nc7 Kd7 Nxa8", "fork", "a8 e8"},
        {"4k3/p7/8/4q3/8/8/P4K2/R2R4 w", "Re1 Kd7 Rxe5", "pin", "e5"},
        {"4q3/p7/8/4k3/8/8/P4K2/R7 w", "Re1 Kd5 Rxe8", "skewer", "e5"},
        {"6k1/5pp1/pq5p/8/8/1B5P/P4PP1/1R4K1 w", "Bxf7 Kxf7 Rxb6", "discovered-attack", "b6"},
        {"2kr4/pppb1p1p/8/8/8/6Q1/PPP2PPP/3K1B1R b", "Bg4 Kc1 Rd1", "double-check", "d1"},
        {"6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 w", "Bxf6 gxf6 Rxd5", "remove-defender", "f6"},
        {"3r2k1/5ppp/8/3q4/8/8/5PPP/3QR1K1 w", "Re8 Rxe8 Qxd5", "deflection", "d8"},
        {"6k1/5ppq/8/4N3/8/8/5PPP/3R2K1 w", "Rd8", "back-rank", "g8"},
        {"6k1/p2q1p1p/6p1/8/4N3/8/P4PPP/2R1B1K1 w", "Nf6 Kg7 Nxd7", "fork", "d7 g8"},
        {"6k1/p4p2/3q2p1/4N3/8/7R/P4PP1/6K1 w", "Rh8 Kxh8 Nxf7 Kg7 Nxd6", "attraction", "g8"},
        {"4k3/p7/8/8/8/1P6/b1P5/2K4R w", "Kb2 a6 Kxa2", "trapped-piece", "a2"},
        {"4k3/P7/8/8/8/8/8/4K3 w", "a8=Q", "promotion", ""},
        {"7k/8/8/6Q1/8/8/8/K7 w", "Qg6", "stalemate", "h8"},
        {"7k/8/5K2/6Q1/8/8/8/8 w", "Qg7", "mate", "h8"},
    };
    const auto ideas_of = [](const char* fen, const char* moves, std::optional<Square> last_capture = {}) {
        const Game game = game_of(fen, moves);
        std::vector<Move> line;
        for (const Game::Ply& ply : game.plies())
            line.push_back(ply.move.value());
        return ideas_in(position_of(fen), line, last_capture);
    };
    for (const Case& each : cases) {
        INFO(std::string(each.idea));
        const std::vector<Idea> ideas = ideas_of(each.fen, each.line);
        const Idea* idea = first_where(ideas, [&](const Idea& found) { return name(found.kind) == each.idea; });
        CHECK((idea != nullptr ? names_of(idea->targets) : "none") == each.targets);
    }
    CHECK(ideas_of("r3k3/p7/8/b2N4/8/8/P7/5K2 w", "Nc7 Bxc7").empty());
    CHECK(ideas_of("6k1/p4pp1/8/8/1Q1n4/2P1r3/P4P2/6K1 w", "Qb8 Kh7 cxd4", square("d4")).front().kind ==
          Idea::Kind::in_between);
    CHECK(assessment_of("4k3/p7/2p5/3R4/8/8/P7/4K3 w", "Rd2").played.ideas.at(0).kind == Idea::Kind::save_piece);
    CHECK(assessment_of("4r1k1/R4ppp/8/8/8/8/5PPP/6K1 w", "h3").played.ideas.at(0).kind == Idea::Kind::stop_mate);
}

} // namespace catur::test

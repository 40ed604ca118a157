#include "app/class/tournament_place.hpp"
#include "support/command.hpp"
#include "support/school.hpp"
#include "support/support.hpp"

namespace catur::test {

TEST_CASE("a tournament is run by touch, corrected, projected and printed, and goes on after a restart") {
    Driver teacher;
    teacher.run(command::Show{Screen::classroom});
    teacher.run(class_list("Ani\nBudi\nCitra\nDewi\n<b>Eko</b>", "4B"));
    const auto place = [&] { return teacher.app().place<TournamentPlace>(); };
    tap_all(teacher, "tournament swiss player-2 pair game-1-white game-1-black");
    CHECK(teacher.ui().controls().find("pair") == nullptr);
    teacher.restart();
    tap_all(teacher, "teacher present game-2-draw standings");
    CHECK((place()->is_presented() && teacher.shows("not for rating")));
    const Pairing game = place()->tournament()->state.rounds[0].games[0];
    CHECK(place()->standings().rows[0][1] == place()->name_of(game.black));
    tap_all(teacher, "leave players player-2 pair");
    CHECK(place()->tournament()->state.rounds.at(1).byes.size() == 1);
    tap_all(teacher, "earlier game-1-white");
    CHECK(place()->tournament()->state.rounds[0].games[0].result == Pairing::Result::white_won);
    teacher.app().run(command::Export{command::Export::Kind::tournament});
    CHECK(has(teacher.app().file_request()->bytes, "&lt;b&gt;Eko"));
    teacher.app().run(command::FileSaved{});

    const std::vector<Round> rounds = place()->tournament()->state.rounds;
    tap_all(teacher, "players player-1 player-3 player-4 player-1 player-4 player-3");
    CHECK(place()->tournament()->state.rounds == rounds);
    const auto has_winner = [&] {
        const TempFolder stick;
        catur_in(teacher.folder(), {"report", "--certificates", "-o", (stick.path() / "a.html").string()});
        return has(file_text(stick.path() / "a.html"), "First place");
    };
    CHECK_FALSE(has_winner());
    teacher.tap("finish");
    CHECK((has_winner() && place()->tournament()->state.rounds.size() == 1));
}

} // namespace catur::test

#include "support/school.hpp"
#include "support/support.hpp"

#include <set>

namespace catur::test {

TEST_CASE("hands can be only counted, and a quiz that is asked again starts with none") {
    Driver teacher;
    enrol_class(teacher);
    present_to_class(teacher, "castling-limits", "into-check");
    tap_all(teacher, "choice-1 hand-1 just-count count-9 choice-2 the-rest next");
    CHECK((teacher.scene().choices[0].hands == 9 && teacher.scene().choices[1].hands == 27));
    teacher.run(Action(action::Restart{}));
    teacher.run(Action(action::Choose{0}));
    CHECK(answers_in(teacher).hands()->total() == 0);
    const Reteaching& weak = class_report(teacher).teach_again.at(0);
    CHECK((weak.pupils.size() == 1 && weak.unnamed_misses == 8));
}

TEST_CASE("a slip in a show of hands can be put right, before the answer and after it") {
    Driver teacher;
    enrol_class(teacher);
    present_to_class(teacher, "castling-limits", "into-check");
    const auto tally = [&] {
        return std::pair(answers_in(teacher).hands()->tally(0), answers_in(teacher).hands()->tally(1));
    };
    tap_all(teacher, "choice-1 hand-1 the-rest choice-2 the-rest");
    CHECK(tally() == std::pair(1, 35));
    tap_all(teacher, "choice-1 just-count count-20");
    CHECK(tally() == std::pair(1, 35));
    // Left and presented again, it is the same show of hands.
    teacher.run(command::Back{});
    present_to_class(teacher, "castling-limits", "into-check");
    CHECK(tally() == std::pair(1, 35));
    tap_all(teacher, "next drop-hands confirm");
    CHECK((tally() == std::pair(0, 0) && !teacher.scene().is_settled()));
    tap_all(teacher, "choice-2 the-rest next meeting seat-2 confirm");
    const ClassReport& report = class_report(teacher);
    CHECK((report.pupils[0].in_class == Score{1, 1} && report.pupils[1].in_class.of == 0));
    CHECK(has(english(report.pupils[0].sentence()), "Too little"));
}

TEST_CASE("revealing says why each wrong choice is wrong, and gives teams their points once") {
    Driver teacher;
    enrol_class(teacher);
    const std::string file = teacher.folder().write(
        "q.lesson", "lesson: q\ntitle: Q\n== quiz one\nsay: Which?\nwrong: Red\nbecause: Red is hot.\nright: "
                    "Blue\nbecause: Blue is cool.\nwrong: Green\nbecause: Green is grass.\n");
    teacher.run(command::Present{Material::of(file)});
    REQUIRE(teacher.app().screen() == Screen::presentation);
    tap_all(teacher, "meeting teams-2 confirm choice-2 the-rest next");
    for (const char* why : {"Red is hot.", "Blue is cool.", "Green is grass."})
        CHECK(teacher.shows(why));
    tap_all(teacher, "next back team-2");
    CHECK(answers_in(teacher).meeting().scores() == std::vector{1, 2});
}

TEST_CASE("the picker calls everybody present before anybody twice, also across a restart") {
    Driver teacher;
    enrol_class(teacher);
    present_to_class(teacher, "rook", "first-move");
    teacher.run(command::ToggleAway{teacher.app().roster().profiles()[0].id});
    std::set<std::string> called;
    for (int turn = 0; turn < 35; ++turn) {
        if (turn == 20) {
            teacher.restart();
            teacher.tap("teacher");
        }
        teacher.tap("pick");
        called.insert(answers_in(teacher).called()->pupil.name);
    }
    CHECK((called.size() == 35 && !called.contains("Adi")));
}

TEST_CASE("a called pupil's first try is theirs, and neither the class's tries nor the shown answer are") {
    Driver teacher;
    enrol_class(teacher);
    present_to_class(teacher, "rook", "first-move");
    const auto call = [&](int seat) { tap_all(teacher, "meeting touch-2 seat-" + std::to_string(seat)); };
    call(1);
    teacher.drag(square("d2"), square("e3"));
    teacher.drag(square("d2"), square("f4"));
    call(2);
    teacher.drag(square("d2"), square("c3"));
    teacher.tap("drop-try");
    teacher.drag(square("d2"), square("d6"));
    teacher.tap("next");
    call(3);
    teacher.tap("next");

    const ClassReport& report = class_report(teacher);
    CHECK((report.pupils[0].in_class == Score{0, 1} && report.pupils[1].in_class == Score{1, 1} &&
           report.pupils[2].in_class.of == 0));
    CHECK(report.pupils[1].done.stars.empty());
    CHECK(report.teach_again.at(0).topic->key == "rook");
    teacher.tap("pupil-1");
    CHECK(teacher.shows("Tried d2 to e3"));
    CHECK(teacher.app().place<ClassPlace>()->mistakes().at(0).diagram.markup.squares(Mark::star).has(square("d6")));

    tap_all(teacher, "up quick-quiz");
    REQUIRE(teacher.scene().steps.size() == 6);
    for (const Step& step : teacher.app().places().top().runner()->lesson().steps)
        CHECK(step.game.board().piece_on(std::get<Marking>(step.body).subject).role == Role::rook);
    CHECK(answers_in(teacher).meeting().school_class() == "4B");
    teacher.tap("leave");
    CHECK(teacher.app().screen() == Screen::classroom);
}

TEST_CASE("the thinking timer counts down, rings once, and lets the window sleep") {
    Driver teacher;
    enrol_class(teacher);
    present_to_class(teacher, "rook", "first-move");
    teacher.tap("timer");
    teacher.wait(10);
    CHECK(teacher.shows("0:20"));
    teacher.take_errands();
    teacher.wait(21);
    CHECK((teacher.shows("0:00") && teacher.take_errands().cue));
    teacher.wait(1);
    CHECK_FALSE(teacher.take_errands().cue);
}

} // namespace catur::test

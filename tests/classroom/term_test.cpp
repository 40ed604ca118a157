#include "app/class/marking_place.hpp"
#include "app/class/tournament_place.hpp"
#include "app/teach/presentation_place.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "support/command.hpp"
#include "support/mishaps.hpp"
#include "support/school.hpp"
#include "support/support.hpp"

#include <cstdlib>
#include <set>
#include <span>

namespace catur::test {
namespace {

const PupilReport& pupil_called(const ClassReport& report, const std::string& name) {
    const PupilReport* found =
        first_where(report.pupils, [&](const PupilReport& each) { return each.done.profile.name == name; });
    REQUIRE(found != nullptr);
    return *found;
}

/// The marks of a few, and what is to be taught again to whom.
std::string gist_of(const ClassReport& report) {
    std::string gist;
    for (const char* name : {"Adi", "Ayu", "Dimas", "Hana", "Zahra"})
        gist += name + (" " + english(mark_words(pupil_called(report, name).mark()))) + ", ";
    for (const Reteaching& weak : report.teach_again)
        gist += weak.topic->key + ": " + english(Phrase::all_of(weak.pupils)) + ". ";
    return gist;
}

void keep_offered_file(Driver& driver, const std::filesystem::path& file) {
    driver.type(file.string());
    driver.send(Key::enter);
    REQUIRE(std::filesystem::exists(file));
}

/// On the pupil's own computer.
std::filesystem::path do_homework(const TempFolder& stick, const std::string& name, int exercises) {
    const TempFolder home;
    App pupil = app_in(home, "en");
    pupil.run(command::AddProfile{name, "4B"});
    take_in(pupil, {stick.path() / "week.lesson"});
    while (pupil.learner().tally().solved < exercises)
        pupil.run(pupil.places().top().runner()->right_answer());
    pupil.run(command::Export{command::Export::Kind::own_results});
    return stick.write(name + ".results", pupil.file_request()->bytes);
}

const ClassAnswers& answers_in(Driver& teacher) {
    return *teacher.app().place<PresentationPlace>()->answers();
}

void tap_all(Driver& driver, std::string_view controls) {
    for (const std::string& control : split(controls))
        driver.tap(control);
}

} // namespace

TEST_CASE("a term with one laptop: a list, a quiz, a worksheet and homework name the right pupils and give the "
          "right marks") {
    const TempFolder stick;
    Driver teacher;
    tap_all(teacher, "tab-classroom first-list field-1-paste");
    teacher.send(input::Paste{"Kelas 4B\n" + names_of_a_class()});
    tap_all(teacher, "confirm add-pupils lesson-castling-limits-present");
    REQUIRE(teacher.app().roster().profiles().size() == 36);
    tap_all(teacher, "meeting seat-36 confirm skip skip skip skip skip");

    // Castling into check: Dimas, Hana and Joko think that it is allowed, and Zahra is away.
    const int taps_before = teacher.taps();
    tap_all(teacher, "choice-1 hand-7 hand-13 hand-16 choice-2 the-rest");
    CHECK(teacher.shows("A · Dimas"));
    teacher.restart();
    teacher.tap("teacher");
    teacher.tap("next");
    CHECK(teacher.taps() - taps_before < 20);
    CHECK((teacher.scene().choices[0].hands == 3 && teacher.scene().choices[1].hands == 32));
    CHECK_FALSE(teacher.shows("Dimas"));
    teacher.tap("leave");

    tap_all(teacher, "lesson-castling-limits-print save-sheet");
    keep_offered_file(teacher, stick.path() / "sheet.html");
    tap_all(teacher, "tab-classroom marks number-6 line-13 number-4 misses line-7 number-3 number-4 number-5");
    CHECK(teacher.shows("3 of 6 · missed 3, 4, 5"));

    tap_all(teacher, "up lesson-rook-homework save-homework field-3-1 confirm");
    keep_offered_file(teacher, stick.path() / "week.lesson");
    teacher.send(input::Drop{{do_homework(stick, "Adi", 9), do_homework(stick, "Hana", 3)}});
    teacher.finish_work();
    teacher.tap("merge-all");
    CHECK(teacher.shows("Homework: 2 of 36 handed in"));
    CHECK(teacher.shows("Dimas, Hana and Joko"));

    // Adi: (100 + 100 + 100) / 3. Ayu: (100 + 0) / 2. Dimas: (0 + 50 + 0) / 3. Hana: (0 + 67 + 33) / 3.
    const std::string gist = "Adi 100, Ayu 50, Dimas 17, Hana 33, Zahra 0, castling-and-check: Dimas, Hana and "
                             "Joko. lesson-castling-limits: Dimas. ";
    CHECK(gist_of(class_report(teacher)) == gist);
    CHECK(english(Phrase::all_of(class_report(teacher).ahead)) == "Adi");
    CHECK(pupil_called(class_report(teacher), "Dimas").done.stars.empty());
    tap_all(teacher, "glance-2 glance-2");
    CHECK(teacher.ui().controls().find("pupil-1")->rect.y < teacher.ui().controls().find("pupil-2")->rect.y);

    teacher.tap("pupil-13");
    CHECK(teacher.shows("(0 + 67 + 33) ÷ 3 = 33"));
    CHECK(teacher.shows("Answered “Yes”"));
    tap_all(teacher, "change-mark digit-1 digit-0 digit-1 confirm digit-6 digit-0 confirm");
    const std::string overridden = replaced(gist, "Hana 33", "Hana 60");
    teacher.restart();
    teacher.tap("teacher");
    CHECK(gist_of(class_report(teacher)) == overridden);

    const std::string pages = (stick.path() / "pages.html").string();
    CHECK(catur_in(teacher.folder(), {"report", "-o", pages}).status == 0);
    CHECK(has(file_text(pages), "(0 + 67 + 33) ÷ 3 = 33. The teacher has set the mark to 60."));
    CHECK(has(catur_in(teacher.folder(), {"report"}).out, "Mark: 17."));
    CHECK(catur_in(teacher.folder(), {"report", "--csv"})
              .out.starts_with("name,class,exercises_solved,puzzles_solved,drills_solved,lessons_done,mistakes,"
                               "level,weakest_rule,id,rook,"));

    const std::string backup = (stick.path() / "all.catur").string();
    REQUIRE(catur_in(teacher.folder(), {"backup", "-o", backup}).status == 0);
    Driver elsewhere;
    for (int times = 0; times < 2; ++times) {
        take_in(elsewhere.app(), {backup});
        CHECK(gist_of(class_report(elsewhere)) == overridden);
    }

    tap_all(teacher, "reports terms term-2");
    CHECK_FALSE(pupil_called(teacher.app().place<ClassPlace>()->report(), "Hana").mark());
    teacher.run(command::SetComment{teacher.app().roster().profiles()[0].id, "A new term"});
    tap_all(teacher, "terms term-1");
    CHECK(gist_of(teacher.app().place<ClassPlace>()->report()) == overridden);
    teacher.tap("tab-classroom");
    CHECK(class_report(teacher).book.term == 2);
}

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

TEST_CASE("a pupil's page shows a drill with its question and their answer") {
    for (const Theme theme : {Theme::castling, Theme::mate_or_stalemate}) {
        Driver driver;
        driver.run(command::Practise{theme, "castle-through-check"});
        const std::string question = english(driver.scene().prompt->text);
        const std::size_t wrong =
            std::get<action::Choose>(driver.app().places().top().runner()->right_answer()).index ^ 1U;
        const std::string label = english(driver.scene().choices[wrong].label);
        driver.perform(action::Choose{wrong});
        class_report(driver);
        driver.tap("pupil-1");
        CHECK(driver.shows(question));
        CHECK(driver.shows("Answered “" + label + "”"));
    }
}

TEST_CASE("marks are typed down a column, and one that is too high is refused") {
    Driver teacher;
    enrol_class(teacher);
    teacher.app().run(command::ExportWorksheet{{"castling-limits"}, {.has_versions = true}});
    teacher.app().run(command::FileSaved{});
    teacher.run(command::CancelFile{});
    teacher.tap("marks");
    const auto type_lines = [&](std::initializer_list<const char*> lines) {
        for (const char* line : lines) {
            teacher.type(line);
            teacher.send(Key::enter);
        }
    };
    type_lines({"5", "", "7"});
    CHECK(teacher.shows("The highest is 6."));
    teacher.send(Key::backspace);
    type_lines({"0"});
    teacher.tap("misses");
    type_lines({"b2, 5 2", "0"});
    std::string marks;
    for (const MarkingPlace::Line& line : std::span(teacher.app().place<MarkingPlace>()->lines()).first(6))
        marks += english(mark_words(line.mark.score)) + std::string(line.mark.missed.size(), 'x') +
                 (line.mark.version == 1 ? "B " : " ");
    CHECK(marks == "5 – 0 4xxB 6 – ");

    // The last needs no Enter, and coming back goes to the first pupil with no mark.
    teacher.type("3");
    tap_all(teacher, "up marks");
    CHECK(teacher.app().place<MarkingPlace>()->lines()[5].mark.score == 5);
    CHECK(teacher.shows("Ayu: how many"));
}

TEST_CASE("homework for one class reaches only its pupils, and is in no mark before it is due") {
    Driver teacher;
    teacher.run(class_list("Ani, 4A\nBudi, 4B"));
    teacher.app().run(command::SetHomework{
        {.title = "Week 4", .lessons = {"rook"}, .school_class = "4B", .due = Day::today() + 3}});
    teacher.run(command::CancelFile{});
    const ClassReport& report = class_report(teacher);
    CHECK((!report.pupils[0].homework.at(0).is_set && report.pupils[1].homework.at(0).is_set &&
           !report.pupils[1].mark()));
    for (const Profile& pupil : std::vector(teacher.app().roster().profiles())) {
        teacher.run(command::ChooseProfile{pupil.id});
        teacher.run(command::Show{Screen::course});
        teacher.finish_work();
        CHECK(teacher.shows("Week 4") == (pupil.name == "Budi"));
    }
    CHECK(teacher.shows("Due "));
}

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

TEST_CASE("names stay text in the reports, the certificates and the sheet") {
    const TempFolder folder;
    app_in(folder).run(command::AddClassList{{{"", "=1+1 <i>**x**", "4B"}}});
    const auto file = [&](const char* name) { return (folder.path() / name).string(); };
    CHECK(catur_in(folder, {"report", "-o", file("a.html")}).status == 0);
    CHECK(catur_in(folder, {"report", "-o", file("b.html"), "--certificates", "--class", "4b"}).status == 0);
    for (const char* name : {"a.html", "b.html"})
        CHECK((has(file_text(file(name)), "=1+1 &lt;i&gt;**x**") && !has(file_text(file(name)), "<i>")));
    CHECK(catur_in(folder, {"report", "-o", file("a.txt")}).status == 2);
    CHECK(has(catur_in(folder, {"report", "--class", "5A"}).error, "4B"));

    REQUIRE(catur_in(folder, {"report", "-o", file("a.XLSX"), "--lang", "id"}).status == 0);
    REQUIRE(std::system(("unzip -qd '" + file("sheet") + "' '" + file("a.XLSX") + "'").c_str()) == 0);
    const std::string texts = file_text(file("sheet/xl/sharedStrings.xml"));
    CHECK((has(texts, "<t>=1+1 &lt;i&gt;**x**</t>") && has(texts, "<t>Nilai</t>")));
    CHECK_FALSE(has(file_text(file("sheet/xl/worksheets/sheet1.xml")), "<f>"));
}

TEST_CASE("every screen of the class fits a phone, a netbook, and 200% text, in both languages") {
    for (const std::string& language : language_codes()) {
        for (const auto& [size, zoom] : {std::pair(Point{1024, 600}, 100), {{390, 844}, 100}, {{1024, 600}, 200}}) {
            if (thinning > 1 && zoom > 100)
                continue;
            Driver teacher(language, size);
            teacher.app().run(command::SetTextZoom{zoom});
            enrol_class(teacher);
            teacher.app().run(command::ExportWorksheet{{"castling-limits"}, {.has_versions = true}});
            teacher.app().run(command::FileSaved{});
            teacher.app().run(command::SetHomework{{.title = "Week 4", .lessons = {"rook"}}});
            teacher.app().run(command::CancelFile{});
            present_to_class(teacher, "castling-limits", "into-check");
            for (const std::string& control :
                 split("meeting teams-4 confirm pick choice-1 timer hand-3 just-count choice-2 the-rest next leave "
                       "more cancel pupils "
                       "choose-class cancel every-need cancel pupil-3 change-mark cancel change-comment cancel up "
                       "homework change cancel up by-lesson up "
                       "marks misses sheets cancel up reports terms cancel up tournament swiss pair standings "
                       "present pairings leave more cancel "
                       "tab-classroom more add-list cancel more set-pin digit-1 digit-1 digit-1 digit-1 confirm "
                       "digit-1 digit-1 digit-1 digit-1 confirm cancel lock unlock other other")) {
                INFO(language, " ", size.x, " at ", zoom, "%: ", control);
                teacher.send(input::Wheel{200});
                for (int page = 0; page < 20 && teacher.ui().controls().find(control) == nullptr; ++page) {
                    teacher.send(input::Wheel{-2});
                    teacher.send();
                }
                REQUIRE(teacher.ui().controls().find(control) != nullptr);
                teacher.send(input::Activate{control});
                teacher.finish_work();
                teacher.check_fit();
            }
        }
    }
}

TEST_CASE("with a class and its teams, every step fits the projector, and so does every quiz's tally") {
    for (const std::string& language : language_codes()) {
        Driver teacher(language, {1024, 768});
        enrol_class(teacher);
        present_to_class(teacher, "rook", "first-move");
        teacher.run(command::FormTeams{2});
        const std::vector<SharedLesson>& lessons = built_in_course().lessons();
        for (std::size_t lesson = 0; lesson < lessons.size(); lesson += thinning) {
            teacher.app().run(command::Back{});
            teacher.run(command::Present{{Material::Kind::lesson, lessons[lesson]->name}});
            for (std::size_t at = 0; at < lessons[lesson]->steps.size(); ++at) {
                INFO(language, " ", lessons[lesson]->name, "/", lessons[lesson]->steps[at].name);
                teacher.run(Action(action::GoTo{at}));
                teacher.check_fit();
                if (answers_in(teacher).hands() == nullptr)
                    continue;
                for (const Command& command :
                     {Command(Action(action::Choose{0})), {command::CountHands{7}}, {Action(action::Reveal{})}}) {
                    teacher.run(command);
                    teacher.check_fit();
                }
            }
        }
    }
}

} // namespace catur::test

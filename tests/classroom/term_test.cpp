#include "app/class/marking_place.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "support/command.hpp"
#include "support/mishaps.hpp"
#include "support/school.hpp"
#include "support/support.hpp"

#include <cstdlib>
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

} // namespace catur::test

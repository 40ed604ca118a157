#include "base/files.hpp"
#include "base/text.hpp"
#include "support/command.hpp"
#include "support/mishaps.hpp"
#include "support/school.hpp"
#include "support/support.hpp"

namespace catur::test {
namespace {

void enter_digits(Driver& driver, std::string_view digits) {
    for (const char digit : digits)
        driver.tap(std::string("digit-") + digit);
    driver.tap("confirm");
}

/// Returns the rescue code.
std::string set_teachers_pin(Driver& teacher) {
    teacher.tap("more");
    teacher.tap("set-pin");
    for (const char* digits : {"12", "48151623", "48151624", "48151623", "48151623"})
        enter_digits(teacher, digits);
    std::string code = teacher.app().rescue_code();
    REQUIRE(code.size() == 12);
    CHECK(teacher.shows(code.substr(4, 4)));
    teacher.tap("cancel");
    return code;
}

} // namespace

TEST_CASE("the PIN keeps children out of marks and deleting, by a button, a link, history or a restart") {
    Driver driver;
    enrol_class(driver);
    const std::string code = set_teachers_pin(driver);
    const std::string stored = file_text(driver.folder().path() / Store::file_name);
    CHECK((has(stored, "$argon2id$") && !has(stored, "48151623") && !has(stored, code)));
    class_report(driver);
    const std::string history = driver.app().written_places();
    const std::string pupil = driver.app().roster().profiles()[0].id;

    driver.restart();
    driver.tap("teacher");
    CHECK((driver.app().screen() == Screen::classroom && driver.shows("Enter the PIN")));
    enter_digits(driver, "1111");
    CHECK(driver.shows("That is not the PIN."));
    enter_digits(driver, "48151623");
    CHECK(driver.app().screen() == Screen::pupils);

    driver.run(command::ChooseProfile{driver.app().roster().profiles()[1].id});
    using Export = command::Export;
    for (const Command& command : std::vector<Command>{
             command::Reopen{history}, command::FollowLink{{"page", "reports"}}, command::Show{Screen::marking},
             command::Show{Screen::tournament}, command::ShowPupil{pupil}, command::DeleteProfile{pupil},
             command::RenameProfile{pupil, "Silly"}, command::EmptyBin{}, command::OverrideMark{pupil, 100},
             command::RemovePin{}, command::RenameProfile{"", "Silly"}, command::AddProfile{"Ghost", "4b"},
             command::RestoreBackup{"a.catur"}, Export{Export::Kind::backup}, Export{Export::Kind::all_results},
             command::NewLesson{"x"}}) {
        driver.run(command);
        CHECK((driver.shows("This part is for the teacher") && !driver.app().places().top().is_for_teacher() &&
               !driver.app().file_request()));
        driver.tap("cancel");
    }
    CHECK(driver.app().roster().profiles()[0].name == "Adi");
    // It does not protect the files, and a program that reads them goes on working.
    CHECK(catur_in(driver.folder(), {"backup", "-o", (driver.folder().path() / "a.catur").string()}).status == 0);
}

TEST_CASE(
    "with a PIN, a pupil sees a teacher's lesson only once it is handed out, or if they bring it themselves") {
    Driver driver;
    std::filesystem::create_directories(driver.app().library().own().folder());
    driver.folder().write("lessons/test.lesson", "lesson: test\ntitle: Secret test\n== page one\nsay: First\n");
    driver.tap("tab-classroom");
    set_teachers_pin(driver);
    driver.tap("tab-learn");
    CHECK((driver.app().is_locked() && !driver.shows("Secret test")));
    CHECK_FALSE(has(catur_in(driver.folder(), {"--text"}, "test\n").out, "Secret test"));
    CHECK(has(catur_in(driver.folder(), {"learn", "test", "--text"}).error, "not handed that out"));

    const TempFolder stick;
    driver.send(
        input::Drop{{stick.write("week.lesson", "lesson: week\ntitle: This week\n== page one\nsay: First\n")}});
    driver.tap("up");
    CHECK(driver.shows("This week"));

    driver.tap("tab-classroom");
    CHECK_FALSE(driver.shows("Secret test"));
    driver.tap("unlock");
    enter_digits(driver, "48151623");
    driver.run(command::ShowToPupils{"lesson test"});
    driver.tap("tab-learn");
    CHECK(driver.shows("Secret test"));
}

TEST_CASE("presenting locks the marks but not the lesson, and a reload in a quiz asks for the PIN") {
    Driver driver;
    enrol_class(driver);
    set_teachers_pin(driver);
    present_to_class(driver, "castling-limits", "into-check");
    for (const char* control : {"choice-1", "hand-1"})
        driver.tap(control);
    driver.restart();
    driver.tap("teacher");
    enter_digits(driver, "48151623");
    driver.tap("hand-2");
    CHECK(driver.shows("A · Ayu"));
    for (const char* control : {"next", "leave", "lesson-rook-present", "pick", "leave", "pupils"}) {
        CHECK_FALSE(driver.app().asks_for_pin());
        driver.tap(control);
    }
    enter_digits(driver, "48151623");
    CHECK(driver.app().screen() == Screen::pupils);

    const std::string backup = (driver.folder().path() / "a.catur").string();
    catur_in(driver.folder(), {"backup", "-o", backup});
    for (const char* control : {"tab-classroom", "more", "remove-pin"})
        driver.tap(control);
    CHECK(driver.app().desk().lock().has_pin());
    enter_digits(driver, "48151623");
    take_in(driver.app(), {backup});
    CHECK_FALSE(driver.app().desk().lock().has_pin());
}

TEST_CASE("a forgotten PIN goes by its rescue code or after ten days, and guessing is slowed") {
    const TempFolder folder;
    Store store(folder.path());
    const std::string code = TeacherLock(store).set_pin("1234").value();
    const std::string first = store.memo("teacher-pin").value();
    TeacherLock lock(store);
    for (int tries = 0; tries < 5; ++tries)
        CHECK_FALSE(lock.unlock("0000", 1000).empty());
    CHECK(has(english(TeacherLock(store).unlock("1234", 1010)), "20 seconds"));

    lock.start_lapse();
    CHECK(TeacherLock(store).lapses_on() == Day::today() + 10);
    CHECK((lock.unlock("1234", 1030).empty() && !TeacherLock(store).lapses_on()));
    CHECK((TeacherLock(store).unlock(code).empty() && !TeacherLock(store).has_pin()));

    lock.set_pin("1234");
    CHECK(Json::parse(store.memo("teacher-pin").value()).text("pin") != Json::parse(first).text("pin"));
    lock.start_lapse();
    store.set_memo("teacher-pin",
                   replaced(store.memo("teacher-pin").value(), (Day::today() + 10).iso(), Day::today().iso()));
    CHECK_FALSE(TeacherLock(store).has_pin());
}

} // namespace catur::test

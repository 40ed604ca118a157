#include "base/files.hpp"
#include "classroom/folder_backup.hpp"
#include "support/command.hpp"
#include "support/driver.hpp"
#include "support/mishaps.hpp"

namespace catur::test {
namespace {

std::string sample_backup(const TempFolder& folder, const std::string& changes = "") {
    Database backup = Database::in_memory();
    backup.run(file_text(source_path("tests/samples/backup-1.sql")) + changes);
    return folder.write("sample.catur", backup.bytes());
}

} // namespace

TEST_CASE("a teacher changes laptops with one backup file") {
    const TempFolder stick;
    Driver old;
    App& app = old.app();
    for (const char* name : {"Ani", "Ani at home", "Budi", "Sari"}) {
        app.run(command::AddProfile{name, "4B"});
        make_a_mistake(app);
    }
    app.run(command::StartGame{.is_for_two = true});
    app.run(Action(action::Type{"e4"}));
    const std::vector<Profile> pupils = app.roster().profiles();
    app.run(command::MergeProfiles{{{pupils[1].id, pupils[0].id}}});
    app.run(command::DeleteProfile{pupils[2].id});
    app.run(command::SetHomework{{"Week one", {"rook"}}});
    app.run(command::CancelFile{});
    app.run(command::Teach{"4k3/8/8/8/8/8/8/R3K3 w"});
    {
        const TempFolder gone;
        take_in(app, {gone.write("a.lesson.txt", file_text(source_path("tests/samples/format-1.lesson")))});
    }
    old.run(command::Show{Screen::classroom});
    old.click("more");
    old.click("save-backup");
    old.type((stick.path() / "class").string());
    old.send(Key::enter);

    Driver fresh;
    for (int times = 0; times < 2; ++times) {
        fresh.run(command::Show{Screen::classroom});
        fresh.click("more");
        fresh.click("restore-backup");
        fresh.type((stick.path() / "class.catur").string());
        fresh.send(Key::enter);
        fresh.finish_work();
        CHECK(fresh.shows("Pupils: 2. Lessons: 2."));
        CHECK(fresh.app().library().own().named("sample") != nullptr);
        CHECK(fresh.app().library().own().all().size() == 2);
        CHECK(pupils_in(fresh.folder().path()) == "Ani/4B:2 Sari/4B:1");
    }
    CHECK(catur_in(fresh.folder(), {"report", "--json"}).out == catur_in(old.folder(), {"report", "--json"}).out);
    fresh.run(command::RestoreProfile{pupils[2].id});
    fresh.run(command::UnmergeProfile{pupils[1].id});
    CHECK(pupils_in(fresh.folder().path()) == "Ani/4B:1 Ani at home/4B:1 Budi/4B:1 Sari/4B:1");
    fresh.run(command::Show{Screen::board});
    CHECK(fresh.scene().diagram.board.occupied().count() == 3);
    fresh.run(command::ChooseProfile{pupils[3].id});
    fresh.run(command::StartOrResumeGame{});
    CHECK(match_in(fresh.app()).game().plies().size() == 1);
}

TEST_CASE("restoring only adds, from a backup or from a bare progress file") {
    const TempFolder here;
    const TempFolder there;
    for (const auto& [folder, name] : {std::pair(&here, "Ani"), {&there, "Budi"}}) {
        catur_in(*folder, {"learn", "rook", "--text", "--profile", name}, "d2e3\n");
        std::filesystem::create_directory(folder->path() / "lessons");
        folder->write("lessons/Mine.lesson", "lesson: " + std::string(name) + "\ntitle: x\n== page one\nsay: x\n");
    }
    CHECK(catur_in(here, {"open", (there.path() / Store::file_name).string(), "--text"}).status == 0);
    CHECK(pupils_in(here.path()) == "Ani:1 Budi:1");
    const std::string file = (there.path() / "backup").string();
    CHECK(catur_in(there, {"backup", "-o", file}).status == 0);
    CHECK(catur_in(here, {"open", file, "--text"}).status == 0);
    CHECK(pupils_in(here.path()) == "Ani:1 Budi:1");
    CHECK(has(file_text(here.path() / "lessons/Mine.lesson"), "Ani"));
    CHECK(has(file_text(here.path() / "lessons/Mine-2.lesson"), "Budi"));
}

TEST_CASE("restoring does not twin homework that has been edited since") {
    const TempFolder folder;
    const TempFolder stick;
    App app = app_in(folder, "en");
    take_in(app, {sample_backup(stick)});
    folder.write("lessons/week-one.lesson",
                 file_text(folder.path() / "lessons/week-one.lesson") + "== lesson bishop\n");
    take_in(app, {sample_backup(stick)});
    CHECK(app.library().own().all().size() == 1);
    CHECK(has(notices_of(app), "week-one.lesson.txt"));
}

TEST_CASE("version 1 of the backup file opens whole") {
    const TempFolder folder;
    App app = app_in(folder, "en");
    take_in(app, {sample_backup(folder)});
    CHECK(pupils_in(folder.path()) == "Ani:1 Budi:2 Ani/4B:0 Sari/4B:2");
    CHECK(app.roster().binned().at(0).name == "Eko");
    CHECK(app.roster().proposals().size() == 1);
    CHECK(english(app.library().own().called("week-one")->title) == "Week one");
}

TEST_CASE("a backup that is spoilt, newer or none at all is refused by cause, and its names lead nowhere else") {
    const TempFolder folder;
    const TempFolder stick;
    const auto error_from = [&](const std::string& file) {
        const Run run = catur_in(folder, {"open", file, "--text"});
        CHECK(run.status == 1);
        return run.error;
    };
    CHECK(has(error_from(sample_backup(stick, "UPDATE backup SET format = 2")), "newer Catur"));
    CHECK(has(error_from(sample_backup(stick, "PRAGMA user_version = 99")), "newer Catur"));
    CHECK(
        has(error_from(stick.write("cut.catur", file_text(sample_backup(stick)).substr(0, 20'000))), "incomplete"));
    CHECK(has(error_from(stick.write("text.catur", "hello")), "not a Catur backup"));
    CHECK(pupils_in(folder.path()).empty());

    CHECK(
        has(error_from(sample_backup(stick, "INSERT INTO backup_files VALUES ('lessons', '../../up.lesson', 'a'), "
                                            "('..', 'up.lesson', 'b'), ('lessons', 'run.bat', 'c')")),
            "run.bat"));
    CHECK(files_below(folder.path(), {"up.lesson", ".bat"}) == std::vector{folder.path() / "lessons/up.lesson"});
}

} // namespace catur::test

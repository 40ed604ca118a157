#include "base/computer.hpp"
#include "base/files.hpp"
#include "support/command.hpp"
#include "support/driver.hpp"
#include "support/mishaps.hpp"

#include <sqlite3.h>

#include <cstdlib>

namespace catur::test {
namespace {

/// While it lives, SQLite's waits for a lock are added up and not made.
class CountedWaits {
public:
    CountedWaits() : sleep_(sqlite3_vfs_find(nullptr)->xSleep) {
        microseconds = 0;
        sqlite3_vfs_find(nullptr)->xSleep = [](sqlite3_vfs*, int wanted) {
            microseconds += wanted;
            return wanted;
        };
    }
    CountedWaits(const CountedWaits&) = delete;
    CountedWaits& operator=(const CountedWaits&) = delete;
    ~CountedWaits() { sqlite3_vfs_find(nullptr)->xSleep = sleep_; }

    static inline int microseconds = 0;

private:
    int (*sleep_)(sqlite3_vfs*, int);
};

/// While it lives, the user's home is that folder.
class OtherHome {
public:
    explicit OtherHome(const TempFolder& folder) { setenv("HOME", folder.path().c_str(), 1); }
    OtherHome(const OtherHome&) = delete;
    OtherHome& operator=(const OtherHome&) = delete;
    ~OtherHome() { setenv("HOME", before_.c_str(), 1); }

private:
    std::string before_ = environment("HOME").value_or("");
};

Driver& with_a_pupil(Driver& driver) {
    driver.run(command::AddProfile{"Sari"});
    make_a_mistake(driver.app());
    driver.send();
    return driver;
}

} // namespace

TEST_CASE("what a full disk could not take is saved while the window is idle, once there is room") {
    Driver driver;
    with_a_pupil(driver);
    bool has_warned = false;
    {
        const FullDisk full;
        driver.app().run(Action(action::Type{"d2e3"}));
        driver.wait(5);
        has_warned = driver.shows("the disk is full");
    }
    CHECK(has_warned);
    CHECK(pupils_in(driver.folder().path()) == "Sari:1");
    REQUIRE(driver.ui().result().wake_at);
    driver.wait(5);
    CHECK(pupils_in(driver.folder().path()) == "Sari:2");
    CHECK(driver.shows("everything is saved"));
    CHECK(driver.app().warnings().empty());
}

TEST_CASE("quitting tries once more, and then offers to save the results elsewhere") {
    const CountedWaits waits;
    const TempFolder stick;
    Driver driver;
    std::optional<LockedFile> lock(with_a_pupil(driver).folder().path());
    make_a_mistake(driver.app());
    driver.ask_to_quit();
    CHECK_FALSE(driver.app().has_quit());
    driver.check_fit();
    SUBCASE("the file comes free") {
        lock.reset();
        driver.ask_to_quit();
        CHECK(pupils_in(driver.folder().path()) == "Sari:2");
    }
    SUBCASE("the results are saved, and are the same answers if the file gets them too") {
        driver.click("save-elsewhere");
        driver.type((stick.path() / "rescue").string());
        driver.send(Key::enter);
        driver.ask_to_quit();
        App elsewhere = app_in(stick, "en");
        take_in(elsewhere, {stick.path() / "rescue.results"});
        CHECK(pupils_in(stick.path()) == "Sari:2");
        lock.reset();
        driver.wait(5);
        take_in(driver.app(), {stick.path() / "rescue.results"});
        CHECK(pupils_in(driver.folder().path()) == "Sari:2");
    }
    SUBCASE("it is given up") {
        driver.click("quit");
    }
    CHECK(driver.app().has_quit());
}

TEST_CASE("one pupil's own results file does not stand for a classmate's unsaved work") {
    const CountedWaits waits;
    Driver driver;
    const LockedFile lock(with_a_pupil(driver).folder().path());
    make_a_mistake(driver.app());
    driver.run(command::AddProfile{"Budi"});
    exported(driver.app(), command::Export::Kind::own_results);
    driver.ask_to_quit();
    CHECK_FALSE(driver.app().has_quit());
}

TEST_CASE("a folder that cannot be written to gets a warning, and text mode leaves the results elsewhere") {
    const TempFolder folder;
    const TempFolder home;
    const OtherHome other(home);
    const Run run =
        catur({"--data-dir", folder.write("a-file", ""), "learn", "rook", "--text", "--profile", "Sari"}, "d2e3\n");
    CHECK(run.status == 0);
    CHECK(has(run.error, "Progress cannot be saved"));
    const std::vector<std::filesystem::path> rescued = files_below(home.path(), {".results"});
    REQUIRE(rescued.size() == 1);
    CHECK(has(run.error, rescued.front().string()));
    catur_in(folder, {"open", rescued.front().string(), "--text"});
    CHECK(pupils_in(folder.path()) == "Sari:1");
}

TEST_CASE("a file that is locked at the start makes no twin, and is waited for only once") {
    const TempFolder folder;
    progress_of(folder.path(), "Sari").log({.step = "before"});
    const CountedWaits waits;
    std::optional<LockedFile> lock(folder.path());
    const auto store = std::make_shared<Store>(folder.path());
    App app(built_in_course(), {store, claim_profile(*store, "sari"), "en"});
    app.run(command::Resume{});
    CHECK(std::exchange(CountedWaits::microseconds, 0) > 0);
    for (int answer = 0; answer < 3; ++answer) {
        make_a_mistake(app);
        app.run(command::Tick{10.0 * answer});
    }
    CHECK(CountedWaits::microseconds == 0);
    CHECK(has(warnings_of(app), "another program is using it"));
    CHECK(app.learner().progress().attempts().size() == 4);
    lock.reset();
    app.run(command::Tick{100});
    CHECK(pupils_in(folder.path()) == "Sari:4");
}

TEST_CASE("a lock that comes later holds up one frame by 20 milliseconds, and no other") {
    Driver driver;
    const LockedFile lock(with_a_pupil(driver).folder().path());
    const CountedWaits waits;
    for (int answer = 0; answer < 3; ++answer) {
        make_a_mistake(driver.app());
        driver.wait(5);
        driver.run(command::Show{Screen::progress});
    }
    CHECK(CountedWaits::microseconds <= 20'000);
    CHECK(driver.app().learner().progress().attempts().size() == 4);
}

TEST_CASE("a pupil who is named while the file cannot even be read joins the one who is in it") {
    const TempFolder folder;
    progress_of(folder.path(), "Sari").log({.step = "before"});
    const std::filesystem::path file = folder.path() / Store::file_name;
    std::filesystem::rename(file, folder.path() / "real");
    std::filesystem::create_directory(file);
    const auto store = std::make_shared<Store>(folder.path());
    App app(built_in_course(), {store, claim_profile(*store, "Sari"), "en"});
    make_a_mistake(app);
    std::filesystem::remove(file);
    std::filesystem::rename(folder.path() / "real", file);
    app.run(command::Tick{100});
    CHECK(pupils_in(folder.path()) == "Sari:2");
    CHECK(app.learner().progress().id() == app.roster().profiles().at(0).id);
}

TEST_CASE("a data folder that vanishes is not made anew, and gets everything when it is back") {
    Driver driver;
    with_a_pupil(driver).run(command::SetHomework{{"Week one", {"rook"}}});
    driver.run(command::CancelFile{});
    {
        const VanishedFolder away(driver.folder().path());
        make_a_mistake(driver.app());
        driver.wait(100);
        CHECK(driver.shows("has gone"));
        CHECK(driver.app().learner().progress().attempts().size() == 2);
        driver.run(command::SetHomework{{"Week two", {"rook"}}});
        driver.run(command::Show{Screen::course});
        CHECK(driver.shows("Week one"));
        CHECK(driver.app().run(command::OpenLesson{"week-one"}).is_done());
        CHECK_FALSE(std::filesystem::exists(driver.folder().path()));
    }
    driver.wait(5);
    CHECK(driver.app().warnings().empty());
    CHECK(pupils_in(driver.folder().path()) == "Sari:2");
}

} // namespace catur::test

#include "app/places/pages.hpp"
#include "app/profiles/class_list.hpp"
#include "base/text.hpp"
#include "support/command.hpp"
#include "support/driver.hpp"

namespace catur::test {
namespace {

std::string listed(std::string_view text) {
    std::vector<std::string> names;
    for (const Profile& profile : read_class_list(text, "?"))
        names.push_back(profile.name + "/" + profile.school_class);
    return join(names, " ");
}

} // namespace

TEST_CASE("a class list reads as teachers paste it") {
    CHECK(listed("Sari\r\n\r\n  Budi   Santoso \r\n") == "Sari/? Budi Santoso/?");
    CHECK(listed("1. Sari\n2) Budi\n• Ayu\n4 Dewi") == "Sari/? Budi/? Ayu/? Dewi/?");
    CHECK(listed("DAFTAR KELAS\nSD 2\nNo. Nama\n1. Sari\n2. Budi\n3. Ayu\nJumlah: 3") == "Sari/? Budi/? Ayu/?");
    CHECK(listed("Sari, Budi, Ayu") == "Sari/? Budi/? Ayu/?");
    CHECK(listed("Putri, Sari\nBudi, 4B") == "Putri, Sari/? Budi/4B");
    CHECK(listed("1\t0081234\tSari\tP\t4B\n2\t0081235\tBudi\tL\t4A") == "Sari/4B Budi/4A");
    CHECK(listed("Daftar hadir\nNo;Kelas;Nama Siswa\n1;IV A;Sari\n;;\n") == "Sari/IV A");
    CHECK(listed("Name,Class\nSari,Blue") == "Sari/Blue");
}

TEST_CASE("with several profiles each start asks who is learning, and opens nothing until it knows") {
    const TempFolder folder;
    {
        App app = app_in(folder, "id");
        app.run(command::AddClassList{"Sari\nBudi\nBudi", "4B"});
        app.run(command::AddClassList{"sari\nBudi\nBudi", "4B"});
        CHECK(app.roster().profiles().size() == 3);
        CHECK(english(profile_title(app.roster().profiles()[1], app.roster().profiles())) == "Budi (2)");
    }
    App app = app_in(folder, "en");
    CHECK(app.screen() == Screen::profiles);
    for (const Command& command :
         {Command(command::Continue{}), {command::Practise{}}, {command::Show{Screen::course}}}) {
        app.run(command);
        CHECK(app.screen() == Screen::profiles);
    }

    const Run run = catur_in(folder, {"learn", "rook", "--text"}, "\nBudi\nsari\n");
    CHECK(has(run.out, "3. Sari, Class 4B"));
    CHECK(progress_of(folder.path(), "Sari").setting("place") == "rook first-move");
    CHECK(has(catur_in(folder, {"learn", "--profile", "Budi"}).error, "Several profiles have that name"));
}

TEST_CASE("profiles are made, renamed and deleted in the window") {
    Driver driver;
    driver.click("continue");
    driver.perform(driver.app().places().top().runner()->right_answer());
    driver.click("up");
    driver.click("profile");
    const std::string id = driver.app().roster().profiles().at(0).id;
    driver.click("edit-1");
    driver.type("Sri##%s");
    driver.send(Key::home);
    driver.send(Key::right);
    driver.type("a");
    driver.send(Key::tab);
    driver.type("4B");
    driver.send(Key::enter);
    CHECK(driver.shows("Sari##%s"));
    CHECK(driver.app().roster().profiles().at(0).id == id);
    CHECK_FALSE(driver.app().learner().progress().stars().empty());

    driver.click("add-list");
    driver.send(input::Paste{"Ayu\r\nBudi\r\n"});
    CHECK(driver.shows("2 names: Ayu; Budi"));
    driver.click("confirm");
    driver.click("profile-2");
    CHECK(driver.app().learner().progress().profile()->name == "Budi");
    CHECK(driver.app().learner().progress().stars().empty());

    driver.click("profile");
    for (const char* answer : {"cancel", "confirm"}) {
        CHECK(driver.app().roster().profiles().size() == 3);
        driver.click("edit-3");
        driver.click("delete");
        driver.send(Key::enter); // which must not confirm it
        driver.click(answer);
    }
    CHECK(driver.app().roster().profiles().size() == 2);
    Store store(driver.folder().path());
    CHECK(stars_of(store, id).empty());
}

TEST_CASE("practice and progress fit a small window in both languages, and a weak rule leads to its lesson") {
    for (const char* language : {"en", "id"}) {
        Driver driver(language, {1024, 600});
        for (const ThemeFacts& facts : all_themes()) {
            if (facts.kind == ThemeFacts::Kind::other)
                continue;
            INFO(facts.name);
            driver.app().run(command::Practise{facts.theme});
            driver.send();
            driver.walk_to_end();
        }
        for (const char* tab : {"up", "tab-progress"}) {
            driver.click(tab);
            driver.check_page();
        }
        const Rule* weakest = driver.app().place<AchievementPlace>()->broken_rules().at(0).rule;
        driver.send(input::Wheel{100});
        driver.send();
        driver.click("weak-" + weakest->name + "-1");
        CHECK(driver.app().places().top().runner()->lesson().name == weakest->lesson);
    }
}

TEST_CASE("puzzles are imported through the file picker") {
    Driver driver;
    const TempFolder folder;
    folder.write("own.csv",
                 "own01,6k1/p4ppp/8/8/8/8/8/3R2K1 b,a7a6 d1d8,612\nown02,8/8/8/8/8/8/8/9 b,a7a6 d1d8,612\n");
    folder.write("notes.txt", "");
    driver.click("tab-practice");
    driver.send(input::Wheel{-100});
    driver.send();
    driver.click("import");
    driver.type(folder.path().string());
    driver.send(Key::enter);
    CHECK_FALSE(driver.shows("notes.txt"));
    driver.click("entry-1");
    driver.finish_work();
    CHECK(driver.shows("New puzzles: 1. Already here: 0. Rows skipped: 1. own.csv:2:"));
}

} // namespace catur::test

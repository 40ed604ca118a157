#include "app/places/pages.hpp"
#include "app/profiles/class_list.hpp"
#include "base/dates.hpp"
#include "base/text.hpp"
#include "support/command.hpp"
#include "support/driver.hpp"
#include "support/mishaps.hpp"

namespace catur::test {

TEST_CASE("with several profiles each start asks who is learning, and opens nothing until it knows") {
    const TempFolder folder;
    {
        App app = app_in(folder, "id");
        app.run(class_list("Sari\nBudi\nBudi", "4B"));
        app.run(class_list("sari\nBudi\nBudi", "4B"));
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
    driver.click("confirm");
    CHECK(driver.shows("2 pupils"));
    driver.click("add-pupils");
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

    driver.restart();
    driver.click("bin");
    CHECK(driver.ui().controls().find("empty-bin") == nullptr);
    driver.click("restore-1");
    CHECK(pupils_in(driver.folder().path()) == "Ayu:0 Budi:0 Sari##%s/4B:1");
    driver.run(command::DeleteProfile{id});
    for (const char* control : {"teacher", "more", "bin", "empty-bin", "confirm"})
        driver.click(control);
    Store store(driver.folder().path());
    CHECK(
        (stars_of(store, id).empty() && attempts_of(store, id).empty() && driver.app().roster().binned().empty()));
}

TEST_CASE("another running Catur does not bring a deleted profile half back") {
    const TempFolder folder;
    progress_of(folder.path(), "Budi");
    App pupil = app_in(folder, "en", progress_of(folder.path(), "Sari").profile());
    make_a_mistake(pupil);
    const std::string results = folder.write("sari.results", exported(pupil, command::Export::Kind::own_results));
    const std::string id = pupil.learner().progress().id();
    App teacher = app_in(folder, "en");
    teacher.run(command::DeleteProfile{id});
    bool is_erased = false;
    SUBCASE("from the bin") {}
    SUBCASE("once that is emptied") {
        is_erased = teacher.run(command::EmptyBin{}).is_done();
    }

    CHECK_FALSE(pupil.run(Action(action::Type{"d2e3"})).is_done());
    CHECK((pupil.screen() == Screen::profiles && has(notices_of(pupil), "Sari has been deleted")));
    CHECK(pupils_in(folder.path()) == "Budi:0");
    take_in(teacher, {results});
    CHECK(has(notices_of(teacher), "in the bin") != is_erased);
    teacher.run(command::RestoreProfile{id});
    CHECK(pupils_in(folder.path()) == "Budi:0 Sari:1");
}

TEST_CASE("settings alone make no pupil, and are the first pupil's when there is one") {
    const TempFolder folder;
    {
        App app = app_in(folder);
        app.run(command::Resume{});
        app.run(command::SetLanguage{"id"});
        app.run(command::SetTextZoom{150});
        app.run(command::StartLesson{"rook"});
    }
    CHECK(catur_in(folder, {"report", "--json"}).out == "[]\n");
    App app = app_in(folder);
    CHECK((app.catalogue().code() == "id" && app.learner().settings().text_zoom == 150));
    SUBCASE("by a name") {
        app.run(command::AddProfile{"Sari"});
    }
    SUBCASE("by an answer") {
        make_a_mistake(app);
    }
    const App later = app_in(folder);
    CHECK((later.screen() == Screen::course && later.roster().profiles().size() == 1));
    CHECK((later.catalogue().code() == "id" && later.learner().settings().text_zoom == 150));
}

TEST_CASE("each child keeps their own language") {
    const TempFolder folder;
    App app = app_in(folder);
    app.run(command::SetLanguage{"id"});
    app.run(class_list("Ani\nBudi\nSari"));
    const auto language_of = [&](std::size_t pupil) {
        app.run(command::ChooseProfile{app.roster().profiles().at(pupil).id});
        return app.catalogue().code();
    };
    CHECK(language_of(0) == "id");
    app.run(command::SetLanguage{"en"});
    CHECK(language_of(1) == "id");
    CHECK(app_in(folder, "", app.roster().profiles().at(2)).catalogue().code() == "id");

    // Sari comes to the list while Budi is still seated.
    app.run(command::Show{Screen::profiles});
    app.run(command::SetLanguage{"en"});
    CHECK(language_of(2) == "en");
    CHECK(language_of(1) == "id");
    CHECK(language_of(0) == "en");

    // Ani does so herself, and stays.
    app.run(command::Show{Screen::profiles});
    app.run(command::SetLanguage{"id"});
    app.run(command::Back{});
    CHECK(language_of(2) == "en");
    CHECK(language_of(0) == "id");
}

TEST_CASE("in a browser, work of a week ago that is in no results file brings a reminder") {
    const TempFolder folder;
    Progress progress = progress_of(folder.path(), "Sari");
    const auto answer = [&](int number, int days_ago) {
        save_attempt(progress.store(), progress.id(), {.number = number, .time = unix_time() - days_ago * 86'400});
    };
    const auto start = [&] {
        return App(built_in_course(), {std::make_shared<Store>(folder.path()), {}, "en", 0, true});
    };
    answer(2, 5);
    CHECK_FALSE(start().learner().needs_reminder());
    answer(1, 8);
    App app = start();
    CHECK(app.learner().needs_reminder());
    SUBCASE("until it is put off") {
        app.run(command::PutOffReminder{});
    }
    SUBCASE("until they are saved") {
        exported(app, command::Export::Kind::own_results);
    }
    CHECK_FALSE(app.learner().needs_reminder());
    CHECK_FALSE(start().learner().needs_reminder());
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

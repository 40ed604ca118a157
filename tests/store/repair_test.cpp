#include "base/lists.hpp"
#include "support/command.hpp"
#include "support/mishaps.hpp"

namespace catur::test {
namespace {

constexpr int class_size = 6;

/// Each pupil gives so many more answers.
void have_a_lesson(const TempFolder& folder, int answers) {
    for (int pupil = 0; pupil < class_size; ++pupil) {
        Progress progress = progress_of(folder.path(), "Pupil " + std::to_string(pupil));
        progress.store().together([&] {
            for (int answer = 1; answer <= answers; ++answer)
                save_attempt(progress.store(), progress.id(),
                             {.lesson = "rook",
                              .step = "one",
                              .fen = "4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1",
                              .number = progress.latest_attempt() + answer});
            progress.earn({"rook"}, "one", 3);
        });
    }
}

void back_up(const TempFolder& folder) {
    App app = app_in(folder, "en");
    app.run(command::RenameProfile{app.roster().profiles().front().id, app.roster().profiles().front().name});
    app.close();
}

/// By name, once all of the file has been read.
std::map<std::string, std::size_t> answers_in(Store& store) {
    profiles_in(store);
    store.set_memo("x", "x");
    store.start_backup();
    while (store.is_backing_up())
        store.advance_backup();
    std::map<std::string, std::size_t> answers;
    for (const Profile& profile : profiles_in(store))
        answers[profile.name] += attempts_of(store, profile.id).size();
    return answers;
}

} // namespace

TEST_CASE("whichever page is damaged, only what came after the backup can be lost, and whose is said") {
    const TempFolder folder;
    have_a_lesson(folder, 60);
    back_up(folder);
    have_a_lesson(folder, 30);
    int with_loss = 0;
    for (std::size_t page = 0; page < page_count(folder.path()); ++page) {
        const TempFolder copy;
        clone_folder(folder.path(), copy.path());
        damage_page(copy.path(), page);
        Store store(copy.path());
        const auto answers = answers_in(store);
        const std::string said = english(Phrase::sentences(store.warnings()));
        INFO(page, " ", said);
        REQUIRE(answers.size() == class_size);
        CHECK(has(said, "damaged-1"));
        for (const auto& [name, count] : answers) {
            CHECK(count >= 60);
            CHECK((count == 90 || has(said, name)));
        }
        with_loss += any_of(answers, [](const auto& each) { return each.second < 90; }) ? 1 : 0;
        Database repaired(copy.path() / Store::file_name);
        CHECK_NOTHROW(check_whole(repaired));
    }
    CHECK(with_loss > 0);
}

TEST_CASE("with no backup, one damaged page of answers costs no more than that page") {
    const TempFolder folder;
    have_a_lesson(folder, 200);
    std::size_t nearly_whole = 0;
    for (std::size_t page = 0; page < page_count(folder.path()); page += thinning) {
        const TempFolder copy;
        clone_folder(folder.path(), copy.path());
        damage_page(copy.path(), page);
        Store store(copy.path());
        std::size_t total = 0;
        for (const auto& [name, count] : answers_in(store))
            total += count;
        INFO(page);
        CHECK((total == class_size * 200 || has(english(store.warnings().at(0)), "may be lost")));
        nearly_whole += total >= class_size * 200 - 50 ? 1 : 0;
    }
    // All but the page that leads to the others.
    CHECK(nearly_whole + 1 >= (page_count(folder.path()) + thinning - 1) / thinning);
}

TEST_CASE("a file that is cut short, emptied or deleted comes back from the backup") {
    const TempFolder folder;
    const std::filesystem::path file = folder.path() / Store::file_name;
    catur_in(folder, {"learn", "rook", "--text", "--profile", "Sari"}, "d2e3\nd2e3\n");
    progress_of(folder.path(), "Sari").log({.step = "after the backup"});
    SUBCASE("to nothing") {
        std::filesystem::resize_file(file, 0);
        CHECK(has(catur_in(folder, {"report"}).error, "Anything saved after the backup of 2"));
    }
    SUBCASE("to its first pages") {
        std::filesystem::resize_file(file, 5000);
        CHECK(has(catur_in(folder, {"report"}).error, "after the backup of 2"));
    }
    SUBCASE("deleted") {
        std::filesystem::remove(file);
        CHECK(has(catur_in(folder, {"report"}).error, "had gone"));
    }
    CHECK(pupils_in(folder.path()) == "Sari:2");
    CHECK(catur_in(folder, {"report"}).status == 0);
}

TEST_CASE("an empty file with no backup is not taken for a first start in silence") {
    const TempFolder folder;
    folder.write(Store::file_name, "");
    CHECK(has(catur_in(folder, {"report"}).error, "was empty"));
}

TEST_CASE("a backup file is never made of a damaged or an unreadable database") {
    const TempFolder folder;
    const TempFolder other;
    have_a_lesson(folder, 60);
    back_up(folder);
    damage_page(folder.path(), page_count(folder.path()) - 1);
    const std::string file = (other.path() / "class.catur").string();
    CHECK(has(catur_in(folder, {"backup", "-o", file}).error, "rebuilt"));
    CHECK(catur_in(other, {"open", file, "--text"}).status == 0);
    CHECK(pupils_in(other.path()) == pupils_in(folder.path()));
    Database(folder.path() / Store::file_name).run("PRAGMA user_version = 99");
    CHECK(catur_in(folder, {"backup", "-o", file, "--force"}).status == 1);
}

TEST_CASE("a file that is emptied while Catur runs is repaired, and the next answer saved") {
    const TempFolder folder;
    catur_in(folder, {"learn", "rook", "--text", "--profile", "Sari"}, "d2e3\n");
    App app = app_in(folder, "en");
    std::filesystem::resize_file(folder.path() / Store::file_name, 0);
    make_a_mistake(app);
    CHECK(has(warnings_of(app), "rebuilt"));
    CHECK(pupils_in(folder.path()) == "Sari:2");
}

TEST_CASE("backups are made while the window is open, reach back some days, and stand in for each other") {
    const TempFolder folder;
    App app = app_in(folder, "en", progress_of(folder.path(), "Sari").profile());
    app.run(command::Tick{0});
    for (int day = 1; day <= 5; ++day) {
        for (const std::filesystem::path& backup : backups_in(folder.path()))
            std::filesystem::last_write_time(backup,
                                             std::filesystem::last_write_time(backup) - std::chrono::hours(24));
        for (int lesson = 0; lesson < 3; ++lesson) {
            make_a_mistake(app);
            app.run(command::Tick{app.wake_at().value()});
            finish_work(app);
            CHECK_FALSE(app.wake_at());
        }
    }
    const std::vector<std::filesystem::path> backups = backups_in(folder.path());
    std::vector<std::int64_t> answers;
    answers.reserve(backups.size());
    for (const std::filesystem::path& backup : backups)
        answers.push_back(Database(backup).number({"SELECT count(*) FROM attempts"}));
    CHECK(answers == std::vector<std::int64_t>{15, 13, 10});

    std::filesystem::resize_file(backups.front(), 100);
    std::filesystem::resize_file(folder.path() / Store::file_name, 0);
    CHECK(pupils_in(folder.path()) == "Sari:13");
}

} // namespace catur::test

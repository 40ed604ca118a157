#include "app/class/class_place.hpp"
#include "app/class/tournament_place.hpp"
#include "app/play/play_place.hpp"
#include "store/schema.hpp"
#include "support/command.hpp"
#include "support/mishaps.hpp"

namespace catur::test {
namespace {

std::filesystem::path load_sample(const TempFolder& folder, const char* sample,
                                  const char* file = Store::file_name) {
    Database(folder.path() / file).run(file_text(source_path("tests/samples") / sample));
    return folder.path();
}

} // namespace

TEST_CASE("version 1 of the progress database opens whole") {
    const TempFolder folder;
    Progress progress = progress_of(load_sample(folder, "progress-1.sql"), "");
    const Settings settings = load_settings(progress);
    CHECK(settings.language == "id");
    CHECK(settings.text_zoom == 150);
    CHECK(settings.reduced_motion);
    CHECK(progress.setting("place") == "rook straight-lines");
    CHECK(progress.stars_in({"rook"}) == Progress::Stars{{"first-move", 3}});
    CHECK(progress_of(folder.path(), "kelas 3").stars_in({"sample", true}) == Progress::Stars{{"queen", 2}});
    CHECK(progress.store().warnings().empty());
}

TEST_CASE("version 2 of the progress database, and version 1 of the imported puzzles, open whole") {
    const TempFolder folder;
    load_sample(folder, "puzzles-1.sql", ImportedPuzzles::file_name);
    Progress progress = progress_of(load_sample(folder, "progress-2.sql"), "Sari");
    CHECK(progress.profile()->school_class == "4B");
    CHECK(progress.stars_in({"rook"}).size() == 1);
    REQUIRE(progress.attempts().size() == 2);
    CHECK(progress.attempts()[0].rule == "wrong-shape");
    CHECK(progress.attempts()[1].outcome == AnswerOutcome::solved);
    CHECK(settings_of(progress.store(), "").at("language") == "id");
    App app = app_in(folder, "en", progress.profile());
    app.run(command::StartOrResumeGame{});
    CHECK(match_in(app).record().options.level == 3);
    CHECK(match_in(app).game().plies().size() == 2);
    CHECK(match_in(app).record().turning_points.size() == 1);
    app.run(command::Show{Screen::board});
    CHECK(app.scene()->diagram.markup.drawings().size() == 1);
    CHECK(PuzzleShelf(folder.path()).find("own01")->theme == Theme::mate_in_1);
}

TEST_CASE("version 2 of the imported puzzles opens whole") {
    const TempFolder folder;
    PuzzleShelf shelf(load_sample(folder, "puzzles-2.sql", ImportedPuzzles::file_name));
    CHECK(shelf.collections().size() == 2);
    CHECK(shelf.ids_in({"lichess"}).at(0).id == "own01");
    CHECK(shelf.ids_in({"Club"}).at(0).id == shelf.find("club.1")->id);
    CHECK(english(step_of(*shelf.find("club.1")).words) == "Back rank");
}

TEST_CASE("version 3 of the progress database, and version 1 of the stack of places, open whole") {
    const TempFolder folder;
    load_sample(folder, "progress-3.sql");
    App app = app_in(folder, "en");
    app.run(command::Resume{});
    CHECK((app.screen() == Screen::board && app.scene()->is_presented));
    app.run(command::Back{});
    CHECK(app.screen() == Screen::presentation);
    app.run(command::Back{});
    CHECK(app.scene()->feedback.value().reason == Reason::wrong_shape);
    CHECK(app.learner().progress().slips_in({"rook"}).at("first-move") == 1);
    app.run(command::Back{});
    CHECK(match_in(app).scene().choices.size() == 2);
    app.run(command::Back{});
    CHECK(english(app.place<PlayPlace>()->played().at(0).result) == "White won · 1 move · 2026-12-25");
}

TEST_CASE("version 4 of the progress database opens whole") {
    const TempFolder folder;
    load_sample(folder, "progress-4.sql");
    App app = app_in(folder);
    CHECK(app.catalogue().code() == "id");
    CHECK(pupils_in(folder.path()) == "Ani:1 Budi:2 Ani/4B:0 Sari/4B:2");
    CHECK(app.roster().binned().at(0).name == "Eko");
    CHECK(app.roster().absorbed_by(app.roster().profiles().at(3).id).at(0).name == "Sari");
    CHECK(app.roster().proposals().size() == 1);
    take_in(app, {source_path("tests/data/records/cloned-lab/budi-e5e2.results")});
    CHECK(app.roster().profiles().size() == 4);
}

TEST_CASE("version 5 of the progress database opens whole") {
    const TempFolder folder;
    load_sample(folder, "progress-5.sql");
    App app = app_in(folder, "en");
    app.run(command::Show{Screen::pupils});
    REQUIRE(app.asks_for_pin());
    app.run(command::Unlock{"1234"});
    finish_work(app);
    const ClassReport& report = app.place<ClassPlace>()->report();
    const PupilReport& budi = report.pupils.at(1);
    CHECK((budi.in_class == Score{0, 1} && budi.on_paper == Score{4, 6} && budi.mark() == 75));
    CHECK((budi.sheets.at(0).missed == std::vector{2, 3} && budi.homework.at(0).score.of == 9));
    CHECK(report.pupils.at(3).in_class.of == 0);
    app.run(command::Show{Screen::tournament});
    CHECK(app.place<TournamentPlace>()->tournament()->state.is_over);
    CHECK(english(app.place<TournamentPlace>()->standings().rows.at(0).at(2)) == "1");
}

TEST_CASE("the empty guest of an older version is no pupil, and its settings are kept") {
    const TempFolder folder;
    Database(load_sample(folder, "progress-2.sql") / Store::file_name)
        .run("INSERT INTO profiles (id, name) VALUES ('e5e2', ''); INSERT INTO settings VALUES ('e5e2', "
             "'text-zoom', '150')");
    const App app = app_in(folder);
    CHECK(app.learner().progress().profile().value().name == "Sari");
    Store store(folder.path());
    CHECK(settings_of(store, "").at("text-zoom") == "150");
}

TEST_CASE("two programs at once share one profile, and both save") {
    for (const std::string name : {"x'); DROP TABLE stars; --", ""}) {
        const TempFolder folder;
        Progress first(std::make_shared<Store>(folder.path()), {});
        Progress second = progress_of(folder.path(), name);
        if (!name.empty())
            first = progress_of(folder.path(), name);
        first.earn({"rook"}, "one", 3);
        second.earn({"rook"}, "one", 1);
        first.log({.step = "a"});
        second.log({.step = "b"});
        first.log({.step = "c"});
        Progress later = progress_of(folder.path(), name);
        CHECK(profiles_in(later.store()).size() == 1);
        CHECK(later.stars_in({"rook"}) == Progress::Stars{{"one", 3}});
        REQUIRE(later.attempts().size() == 3);
        CHECK(later.attempts()[1].step == "b");
    }
}

TEST_CASE("attempts keep their order when the clock goes back") {
    const TempFolder folder;
    Progress progress = progress_of(folder.path(), "Sari");
    save_attempt(progress.store(), progress.profile()->id, {.step = "first", .number = 1, .time = 4'000'000'000});
    progress.log({.step = "second"});
    CHECK(progress.attempts().back().step == "second");
}

TEST_CASE("no file is made until there is something to save") {
    const TempFolder folder;
    Progress progress(std::make_shared<Store>(folder.path() / "new"), {});
    CHECK(profiles_in(progress.store()).empty());
    CHECK_FALSE(std::filesystem::exists(folder.path() / "new"));
    progress.set("language", "id");
    CHECK(Progress(std::make_shared<Store>(folder.path() / "new"), {}).setting("language") == "id");
}

TEST_CASE("a newer file is left untouched") {
    const TempFolder folder;
    const auto file = folder.path() / Store::file_name;
    Database(file).run("PRAGMA user_version = 999");
    const std::string before = file_text(file);
    Progress progress = progress_of(folder.path(), "Sari");
    progress.log({.step = "one"});
    CHECK(has(english(progress.store().warnings().at(0)), "newer Catur"));
    CHECK(progress.attempts().size() == 1);
    CHECK(file_text(file) == before);
}

TEST_CASE("a damaged file is set aside, never over an earlier one, and saving goes on") {
    const TempFolder folder;
    for (const std::string number : {"1", "2"}) {
        const std::string rubbish(4096, number[0]);
        folder.write(Store::file_name, rubbish);
        Progress progress = progress_of(folder.path(), "");
        progress.earn({"rook"}, "one", 3);
        CHECK(has(english(progress.store().warnings().at(0)), "damaged-" + number));
        CHECK(file_text(folder.path() / ("progress.sqlite.damaged-" + number)) == rubbish);
        CHECK(progress_of(folder.path(), "").stars_in({"rook"}).size() == 1);
    }
}

TEST_CASE("what a full disk could not take is saved once there is room") {
    const TempFolder folder;
    Progress progress = progress_of(folder.path(), "Sari");
    progress.log({.step = "before"});
    std::string warning;
    std::size_t remembered = 0;
    {
        const FullDisk full;
        progress.log({.step = "during"});
        warning = english(progress.store().warnings().at(0));
        remembered = progress.attempts().size();
    }
    CHECK(has(warning, "the disk is full"));
    CHECK(remembered == 2);
    progress.log({.step = "after"});
    CHECK(progress.store().warnings().empty());
    CHECK(progress_of(folder.path(), "Sari").attempts().size() == 3);
}

} // namespace catur::test

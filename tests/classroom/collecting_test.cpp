#include "app/class/class_place.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/results_file.hpp"
#include "support/command.hpp"
#include "support/driver.hpp"
#include "support/mishaps.hpp"

#include <set>

namespace catur::test {
namespace {

std::filesystem::path record(std::string_view name) {
    return source_path("tests/data/records") / name;
}

/// A computer at which somebody learns, and which hands in results.
struct Home {
    explicit Home(const std::string& name = "", const std::string& school_class = "") {
        if (!name.empty())
            app.run(command::AddProfile{name, school_class});
    }
    explicit Home(const TempFolder& original)
        : app((clone_folder(original.path(), folder.path()), app_in(folder, "en"))) {}

    Home& learn(int answers = 1) {
        for (int answer = 0; answer < answers; ++answer)
            make_a_mistake(app);
        return *this;
    }
    Home& rename(const std::string& name, const std::string& school_class = "") {
        app.run(command::RenameProfile{"", name, school_class});
        return *this;
    }
    std::filesystem::path hand_in() {
        return outbox.write(std::to_string(++files), exported(app, command::Export::Kind::own_results));
    }

    TempFolder folder;
    TempFolder outbox;
    App app = app_in(folder, "en");
    int files = 0;
};

/// The same in every order of the files, and when they come twice.
std::string collected(std::vector<std::filesystem::path> files) {
    std::set<std::string> outcomes;
    std::sort(files.begin(), files.end());
    do {
        Home school;
        for (int round = 0; round < 2; ++round) {
            for (const std::filesystem::path& file : files)
                take_in(school.app, {file});
            outcomes.insert(pupils_in(school.folder.path()));
        }
    } while (std::next_permutation(files.begin(), files.end()));
    return join({outcomes.begin(), outcomes.end()}, " | ");
}

/// As the release wrote them, with no earlier names.
std::filesystem::path as_released(Home& home) {
    std::vector<PupilResults> pupils = *read_results(file_text(home.hand_in()));
    std::erase_if(pupils.front().settings, [](const auto& setting) { return setting.first.starts_with("was "); });
    return home.outbox.write(std::to_string(++home.files), write_results(pupils));
}

} // namespace

TEST_CASE("results that a cloned lab has already written are four pupils") {
    CHECK(collected(files_below(record("cloned-lab"), {})) == "Ani:1 Budi:2 Nguyễn Hồng:3 王小明:4");
}

TEST_CASE("collecting them again takes apart what an older version mixed") {
    Home school;
    Store store(school.folder.path());
    for (const std::filesystem::path& file : files_below(record("cloned-lab"), {}))
        save_results(store, read_results(file_text(file))->front());
    REQUIRE(pupils_in(school.folder.path()) == "Ani:10");
    take_in(school.app, {record("cloned-lab")});
    CHECK(pupils_in(school.folder.path()) == "Ani:1 Budi:2 Nguyễn Hồng:3 王小明:4");
    CHECK(stars_of(store, profiles_in(store).front().id) == StarsByLesson{{"file:t", {{"s0", 3}}}});
}

TEST_CASE("so it does where one of them had corrected their name") {
    Home school;
    Store store(school.folder.path());
    const std::vector<std::filesystem::path> files{
        record("cloned-lab/ani-e5e2.results"),
        school.outbox.write("budi",
                            replaced(file_text(record("cloned-lab/budi-e5e2.results")), "1\tBudi", "2\tBudi"))};
    for (const std::filesystem::path& file : files)
        save_results(store, read_results(file_text(file))->front());
    take_in(school.app, files);
    CHECK(pupils_in(school.folder.path()) == "Ani:1 Budi:2");
}

TEST_CASE("pupils on copies of one disk stay apart, whatever was done on it first") {
    Home master;
    master.app.run(command::SetLanguage{"en"});
    SUBCASE("it was only opened, so even namesakes differ") {
        Home first(master.folder);
        Home second(master.folder);
        CHECK(collected({first.learn().rename("Budi").hand_in(), second.learn(2).rename("Budi").hand_in()}) ==
              "Budi:1 Budi:2 | Budi:2 Budi:1");
    }
    SUBCASE("a lesson was tried, and one of them mistypes their name") {
        Home ani(master.learn().folder);
        Home budi(master.folder);
        ani.rename("Ani").learn();
        budi.rename("Bdi").rename("Budi").learn(2);
        CHECK(collected({ani.hand_in(), budi.hand_in()}) == "Ani:2 Budi:3");
        CHECK(collected({as_released(ani), as_released(budi)}) == "Ani:2 Budi:3");
    }
    SUBCASE("it has a profile for whoever sits there, and two of one name are in different classes") {
        Home first(master.rename("Siswa").learn().folder);
        Home second(master.folder);
        CHECK(collected({first.rename("Budi", "4A").learn().hand_in(),
                         second.rename("Budi", "5B").learn(2).hand_in()}) == "Budi/4A:2 Budi/5B:3");
    }
}

TEST_CASE("a real rename, and one pupil on two computers, are still one pupil") {
    Home laptop("Sari");
    const std::filesystem::path early = laptop.learn().hand_in();
    Home phone(laptop.folder);
    const std::filesystem::path other = phone.learn(2).hand_in();
    CHECK(collected({early, other, laptop.learn().rename("Dewi Lestari").learn().hand_in()}) == "Dewi Lestari:5");
    CHECK(collected({early, as_released(laptop)}) == "Dewi Lestari:3");
    CHECK(collected({early, other, as_released(laptop.rename("Sari Lestari"))}) == "Sari Lestari:5");

    Home school;
    take_in(school.app, {early});
    school.app.run(command::RenameProfile{school.app.roster().profiles().at(0).id, "Kartika", "4B"});
    take_in(school.app, {other});
    CHECK(pupils_in(school.folder.path()) == "Kartika/4B:3");
}

TEST_CASE("a pupil who is renamed at home and given a class at school stays one") {
    Home home("Ani");
    Home school;
    take_in(school.app, {home.learn().hand_in()});
    school.app.run(command::RenameProfile{school.app.roster().profiles().at(0).id, "Ani", "4B"});
    home.rename("Anis").learn();
    SUBCASE("by the earlier name") {
        take_in(school.app, {home.hand_in()});
    }
    SUBCASE("by a question, where the file has none") {
        take_in(school.app, {as_released(home)});
        school.app.run(command::MergeProfiles{school.app.roster().proposals()});
    }
    CHECK(pupils_in(school.folder.path()) == "Ani/4B:2");
}

TEST_CASE("namesakes with one id and no work in common are one pupil, until the teacher says otherwise") {
    const std::string ani = file_text(record("cloned-lab/ani-e5e2.results"));
    const std::string other = replaced(file_text(record("cloned-lab/budi-e5e2.results")), "Budi", "Ani");
    Home school;
    const std::vector<std::filesystem::path> files{school.outbox.write("1", ani), school.outbox.write("2", other)};
    take_in(school.app, files);
    CHECK(pupils_in(school.folder.path()) == "Ani:3");
    const Roster& roster = school.app.roster();
    school.app.run(command::UnmergeProfile{roster.absorbed_by(roster.profiles().at(0).id).at(0).id});
    take_in(school.app, files);
    CHECK(pupils_in(school.folder.path()) == "Ani:1 Ani:2");
    CHECK(collected({school.outbox.write("3", replaced(ani, "Ani\t", "Ani\t4A")),
                     school.outbox.write("4", replaced(other, "1\tAni\t", "2\tAni\t5C"))}) == "Ani/4A:1 Ani/5C:2");
}

TEST_CASE("results that were saved during a merge take it along, and do not stop it from being undone") {
    Home school("Ani");
    school.learn().app.run(command::AddProfile{"Putri"});
    const std::vector<Profile> pupils = school.learn(2).app.roster().profiles();
    school.app.run(command::MergeProfiles{{{pupils[1].id, pupils[0].id}}});
    const std::filesystem::path file = school.hand_in();
    CHECK(collected({file}) == "Ani:3");
    CHECK(progress_of(school.folder.path(), "Putri").id() == pupils[0].id);
    take_in(school.app, {file});
    school.app.run(command::UnmergeProfile{pupils[1].id});
    take_in(school.app, {file});
    CHECK(pupils_in(school.folder.path()) == "Ani:1 Putri:2");
}

TEST_CASE("collecting proposes each match with the class list once, and remembers the answer") {
    Driver teacher;
    teacher.run(class_list("Sari Dewi\nBudi\nAyu\nAyu\nEko", "4B"));
    Home sari("sari");
    Home budi("Budi", "Kelas 4 b");
    Home ayu("Ayu");
    Home eko("Eko");
    Home other_eko("Eko", "5A");
    const auto collect = [&] {
        teacher.run(command::Show{Screen::classroom});
        teacher.send(input::Drop{{sari.learn().hand_in(), budi.learn().hand_in(), ayu.learn().hand_in(),
                                  eko.learn().hand_in(), other_eko.learn().hand_in()}});
        teacher.finish_work();
    };
    collect();
    CHECK(teacher.shows("Is sari the same pupil as Sari Dewi, Class 4B?"));
    teacher.check_fit();
    teacher.restart();
    teacher.click("teacher");
    teacher.finish_work();
    teacher.click("question-4-apart");
    teacher.click("question-3-same");
    teacher.click("merge-2");
    teacher.finish_work();
    teacher.click("merge-all");
    teacher.finish_work();
    CHECK(teacher.app().place<ClassPlace>()->report().pupils.size() == 7);
    collect();
    CHECK_FALSE(teacher.shows("the same pupil"));
    CHECK(pupils_in(teacher.folder().path()) ==
          "Eko:2 Ayu/4B:0 Ayu/4B:2 Budi/4B:2 Eko/4B:0 Sari Dewi/4B:2 Eko/5A:2");
}

TEST_CASE("a class list that is pasted after the results came proposes the same") {
    Home school;
    take_in(school.app, {Home("Sari").learn().hand_in()});
    school.app.run(class_list("Sari\nBudi", "4B"));
    school.app.run(command::MergeProfiles{school.app.roster().proposals()});
    CHECK(pupils_in(school.folder.path()) == "Budi/4B:0 Sari/4B:1");
}

TEST_CASE("two profiles are merged in the window, and each has its own work when that is undone") {
    Driver driver;
    for (const char* name : {"Ani", "Budi"}) {
        driver.run(command::AddProfile{name});
        make_a_mistake(driver.app());
    }
    driver.run(driver.app().places().top().runner()->right_answer());
    driver.run(command::Show{Screen::profiles});
    for (const char* control : {"edit-2", "merge", "merge-1"})
        driver.click(control);
    CHECK(pupils_in(driver.folder().path()) == "Ani:3");
    CHECK(driver.app().learner().progress().profile()->name == "Ani");
    CHECK(driver.app().learner().progress().stars_in({"rook"}).at("first-move") == 2);

    driver.start("rook");
    driver.run(driver.app().places().top().runner()->right_answer());
    driver.run(command::Show{Screen::profiles});
    driver.click("edit-1");
    driver.click("unmerge-1");
    CHECK(pupils_in(driver.folder().path()) == "Ani:2 Budi:2");
    CHECK(progress_of(driver.folder().path(), "Ani").stars_in({"rook"}).at("first-move") == 2);
}

TEST_CASE("a collected folder's files are known by what they hold, and the others are named") {
    const TempFolder inbox;
    clone_folder(record("inbox"), inbox.path());
    inbox.write("photo.jpg", std::string("\xFF\xD8\xFF\0\0", 5));
    inbox.write("note.txt", "Catur-results are attached");
    const TempFolder school;
    const Run run = catur_in(school, {"open", inbox.path().string(), "--text"});
    CHECK(run.status == 0);
    CHECK(has(run.out, "Results read for 6 pupils"));
    CHECK((has(run.error, "2 files are not results files") && has(run.error, "photo.jpg") &&
           has(run.error, "note.txt")));
}

TEST_CASE("results read through a spreadsheet's commas, and past what a mail puts round them") {
    const std::string clean = file_text(source_path("tests/samples/format-1.results"));
    const std::string csv = file_text(record("results-saved-by-excel.csv"));
    for (const std::string& text :
         {csv, replaced(csv, ",", ";"), file_text(record("results-with-signature.txt")),
          "Bu, ini hasil saya:\n\n" + clean, '"' + replaced(replaced(clean, "\t", "\",\""), "\n", "\"\n\"")}) {
        const TempFolder school;
        CHECK(catur_in(school, {"open", school.write("hasil.csv", text), "--text"}).status == 0);
        CHECK(pupils_in(school.path()) == "Sari/4B:2");
    }
    CHECK(read_results(clean + "\n" + file_text(record("inbox/a.results")))->size() == 2);
    CHECK(has(english(read_results(replaced(csv, "1798000000", "1.8E+09")).error().text),
              "changed by a spreadsheet"));
    CHECK(has(english(read_results(replaced(clean, "\t", " ")).error().text), "tabs into spaces"));
}

TEST_CASE("a results file carries the unfinished game, and a later one its later moves") {
    Home laptop("Sari");
    Home phone;
    laptop.app.run(command::StartGame{.is_for_two = true});
    phone.app.run(command::Show{Screen::profiles});
    std::vector<std::filesystem::path> files;
    for (const char* move : {"e4", "e5"}) {
        laptop.app.run(Action(action::Type{move}));
        files.insert(files.begin(), laptop.hand_in());
        take_in(phone.app, files);
        phone.app.run(command::StartOrResumeGame{});
        CHECK(match_in(phone.app).game().plies().size() == files.size());
        CHECK(phone.app.learner().progress().games(10).size() == 1);
        phone.app.run(command::Show{Screen::course});
    }
}

TEST_CASE("no control character of a name reaches a terminal or a sheet") {
    const TempFolder school;
    Store store(school.path());
    save_profile(store, {random_id(), "Old\xE2\x80\xAEname",
                         "4\xE2\x81\xA6"
                         "B"});
    save_attempt(store, profiles_in(store).at(0).id,
                 {.outcome = AnswerOutcome::refused,
                  .rule = "\xC2\x9B"
                          "2J\xE2\x80\xAE",
                  .number = 1});
    std::string printed = catur_in(school, {"open", record("names.results").string(), "--text"}, "who\n").out;
    for (const std::vector<std::string>& words :
         {std::vector<std::string>{"report"}, {"report", "--csv"}, {"report", "--json"}})
        printed += catur_in(school, words).out;
    CHECK((has(printed, "王小明") && has(printed, "Nguyễn Văn") && has(printed, "Sariirab")));
    CHECK_FALSE(any_of(code_points(printed),
                       [](char32_t point) { return is_control(point) && point != U'\n' && point != U'\r'; }));
}

TEST_CASE("a name in any script makes a file name that every system accepts") {
    CHECK(file_stem("4B 王小明 e5e2") == "4b-王小明-e5e2");
    CHECK(file_stem("Nguye\u0302\u0303n Hồng") == "nguyễn-hồng");
    CHECK(file_stem("Зоя: محمد / अनु?") == "зоя-محمد-अनु");
    CHECK(file_stem("../../x") == "x");
    CHECK(file_stem("CON") == "con-catur");
    CHECK(file_stem(replaced(std::string(300, 'x'), "x", "𠮷")).size() <= 240);
    Home home("李华");
    home.app.run(command::Export{command::Export::Kind::own_results});
    CHECK(home.app.file_request()->name.starts_with("李华-"));
}

TEST_CASE("names that the font lacks are drawn differently from each other") {
    std::set<std::vector<float>> drawings;
    for (const char* name : {"王小明", "李小明"}) {
        Driver driver;
        driver.run(command::AddProfile{name});
        const ImDrawData& data = driver.ui().draw_data();
        std::vector<float> corners;
        for (int list = 0; list < data.CmdListsCount; ++list)
            for (const ImDrawVert& vertex : data.CmdLists[list]->VtxBuffer)
                corners.insert(corners.end(), {vertex.pos.x, vertex.uv.x});
        drawings.insert(corners);
    }
    CHECK(drawings.size() == 2);
}

} // namespace catur::test

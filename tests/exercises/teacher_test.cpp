#include "app/author/editor_place.hpp"
#include "app/paper/worksheet_place.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/step_writer.hpp"
#include "lesson/write/fields.hpp"
#include "notation/fen.hpp"
#include "support/command.hpp"
#include "support/driver.hpp"
#include "support/mishaps.hpp"

namespace catur::test {
namespace {

void drop_file(Driver& driver, const std::filesystem::path& file) {
    driver.send(input::Drop{{file}});
    driver.finish_work();
}

std::filesystem::path twelve_exercises() {
    return source_path("tests/data/exercises/twelve-exercises.pgn");
}

/// Wherever it has been scrolled to.
void activate(Driver& driver, const std::string& control) {
    for (int page = 0; page < 20 && driver.ui().controls().find(control) == nullptr; ++page)
        driver.send(Key::page_down);
    REQUIRE_MESSAGE(driver.ui().controls().find(control) != nullptr, control);
    driver.send(input::Activate{control});
}

void fill_in(Driver& driver, int field, std::string_view text) {
    activate(driver, "field-" + std::to_string(field));
    driver.send(Key::select_all);
    driver.type(text);
}

int solve_to_end(App& app) {
    while (!app.scene()->summary)
        app.run(app.places().top().runner()->right_answer());
    return app.scene()->summary->solved;
}

/// Sixty mates in one, each with another pawn or another file for the rook.
std::string sixty_exercises() {
    std::string text;
    for (int at = 0; at < 60; ++at) {
        Setup setup = position_of("6k1/5ppp/8/8/8/8/8/7K w").setup();
        setup.board.put(Square(at % 5, 0), {Color::white, Role::rook});
        setup.board.put(Square(5 + at / 5 % 3, 1 + at / 15), {Color::white, Role::pawn});
        text +=
            "Number " + std::to_string(at + 1) + "," + write_fen(setup) + ",R" + Square(at % 5, 7).name() + "#\n";
    }
    return text;
}

const EditorPlace& editor_in(Driver& driver) {
    REQUIRE(driver.app().screen() == Screen::editor);
    return *driver.app().place<EditorPlace>();
}

} // namespace

TEST_CASE("a dropped file of exercises is presented, printed or handed out in at most three clicks") {
    Driver driver;
    drop_file(driver, twelve_exercises());
    CHECK(driver.shows("Catur found 12 exercises in this PGN file."));
    driver.restart();
    driver.finish_work();

    driver.click("use-present");
    CHECK(driver.scene().is_presented);
    CHECK(driver.scene().steps.size() == 12);
    driver.send(Key::escape);

    driver.click("use-worksheet");
    driver.click("save-sheet");
    CHECK(has(driver.app().file_request().value().bytes, "Soal 12"));
    driver.send(Key::escape);
    driver.send(Key::escape);

    driver.click("use-homework");
    const TempFolder home;
    App pupil = app_in(home, "en");
    take_in(pupil, {home.write("homework.lesson", driver.app().file_request().value().bytes)});
    CHECK(solve_to_end(pupil) == 12);
    CHECK(driver.app().library().own().all().size() == 1);
}

TEST_CASE("the preview switches kind and side, and takes what is pasted") {
    Driver driver;
    driver.click("tab-classroom");
    driver.send(input::Paste{file_text(source_path("tests/data/exercises/study-for-black.pgn"))});
    driver.finish_work();
    CHECK(driver.shows("Black moves."));
    driver.click("side-2");
    driver.finish_work();
    CHECK(driver.shows("White moves."));
    driver.click("as-3");
    driver.finish_work();
    CHECK(driver.shows("one demo"));
    driver.click("as-games");
    driver.finish_work();
    CHECK(driver.app().screen() == Screen::board);
}

TEST_CASE("a large file is a collection to practise, present, print and set as homework") {
    Driver driver;
    drop_file(driver, driver.folder().write("Mates.csv", sixty_exercises()));
    driver.click("use-practise");
    driver.finish_work();
    CHECK(solve_to_end(driver.app()) == 8);
    driver.run(command::NextLesson{});
    CHECK(driver.shows("Number 9"));
    driver.restart();
    CHECK(english(driver.scene().title) == "Mates");

    driver.run(command::Show{Screen::classroom});
    activate(driver, "collection-1-present");
    driver.type("41");
    driver.send(Key::enter);
    CHECK(driver.shows("Number 41"));
    driver.send(Key::escape);

    activate(driver, "collection-1-homework");
    driver.type("58");
    driver.send(Key::enter);
    driver.click("save-homework");
    driver.send(Key::enter);
    const TempFolder home;
    App pupil = app_in(home, "en");
    take_in(pupil, {home.write("a.lesson", driver.app().file_request().value().bytes)});
    CHECK(solve_to_end(pupil) == 3);

    const std::string sheet = (home.path() / "a.html").string();
    CHECK(catur_in(driver.folder(), {"worksheet", "mates", "--only", "2,55-56", "-o", sheet}).status == 0);
    CHECK((has(file_text(sheet), "Number 56") && !has(file_text(sheet), "Number 3")));
    CHECK(has(catur_in(driver.folder(), {"worksheet", "mates", "--only", "61", "-o", sheet}).error,
              "no exercise 61"));
    driver.run(command::Teach{"mates"});
    CHECK(driver.scene().is_presented);
    driver.run(command::ForgetCollection{"Mates"});
    CHECK(PuzzleShelf(driver.folder().path()).collections().empty());
}

TEST_CASE("homework carries its imported puzzles, and the teacher's own lessons") {
    const TempFolder school;
    const std::filesystem::path data = source_path("tests/data/exercises");
    const std::string homework =
        school.write("a.lesson", replaced(file_text(data / "imported-homework.lesson"), "own01", "own01 c-5ba6c0"));
    CHECK(has(catur_in(school, {"check", homework}).error, "own01"));
    catur_in(school, {"puzzles", "import", (data / "exponent.csv").string()});
    CHECK(catur_in(school, {"check", homework}).status == 0);

    App teacher = app_in(school, "en");
    for (const Command& command : {Command(command::ExportLesson{homework}),
                                   Command(command::SetHomework{{"Both", {}, {}, {data / "exercises.pgn"}}})}) {
        REQUIRE(teacher.run(command).is_done());
        const TempFolder home;
        App pupil = app_in(home, "en");
        take_in(pupil, {home.write("a.lesson", teacher.file_request().value().bytes)});
        CHECK(solve_to_end(pupil) == 2);
    }
}

TEST_CASE("a lesson with a quiz is written, corrected and solved with no text editor") {
    Driver driver;
    driver.click("tab-classroom");
    driver.click("write-lesson");
    driver.type("Quick mates");
    driver.send(Key::enter);

    driver.click("add-step");
    driver.click("new-page");
    driver.click("use-board");
    driver.type("Gaurd your king.");
    driver.click("confirm");

    driver.click("add-step");
    driver.click("new-task");
    driver.send(input::Paste{"6k1/5ppp/8/8/8/8/8/3R2K1 w"});
    driver.run(Action(action::Draw{{square("d1"), square("d8")}}));
    driver.click("use-board");
    driver.type("Find mate.");
    driver.click("field-2-4");
    CHECK(driver.shows("An arrow shows the answer."));
    driver.click("confirm");
    CHECK(english(editor_in(driver).cards().at(1).warning) == "An arrow shows the answer.");

    driver.click("add-step");
    driver.click("new-quiz");
    driver.type("Who is in danger?");
    fill_in(driver, 2, "Black");
    fill_in(driver, 4, "White");
    driver.click("confirm");
    CHECK(driver.shows("Say why “White” is wrong"));
    fill_in(driver, 5, "Black has no rook.");
    driver.click("confirm");

    // A click puts the caret at the slip.
    driver.send(input::Wheel{50});
    activate(driver, "edit-1-words");
    driver.send();
    driver.click(driver.ui().controls().find("field-2")->rect.corner() + Point{15, 16});
    for (const Key key : {Key::right, Key::select_right, Key::select_right, Key::cut})
        driver.send(key);
    CHECK(driver.take_errands().copied == "au");
    driver.type("ua");
    driver.click("confirm");
    CHECK(english(editor_in(driver).cards().at(0).words) == "Guard your king.");

    activate(driver, "edit-2-board");
    driver.restart();
    driver.click("rub-out");
    driver.click("use-board");
    CHECK(editor_in(driver).cards().at(1).warning.empty());
    activate(driver, "edit-2-try");
    driver.drag(square("d1"), square("d8"));
    driver.click("next");
    CHECK(driver.app().learner().progress().attempts().empty());

    activate(driver, "edit-3-up");
    activate(driver, "edit-1-copy");
    activate(driver, "edit-3-remove");
    CHECK(english(editor_in(driver).cards().at(2).words) == "Find mate.");
    driver.send(Key::undo);
    driver.send(Key::undo);
    CHECK(english(editor_in(driver).cards().at(1).kind) == "Question");
    CHECK_FALSE(driver.shows(".lesson"));
    CHECK(file_text(editor_in(driver).file()).starts_with("format: 1\n"));

    driver.click("tab-learn");
    driver.finish_work();
    driver.click("own-1");
    driver.walk_to_end();
    CHECK(driver.scene().summary->solved == 2);
}

TEST_CASE("any choice can be marked as right, and one Esc loses no writing") {
    Driver driver;
    driver.run(command::NewLesson{"Quiz"});
    driver.click("add-step");
    driver.click("new-quiz");
    driver.type("Who moves first?");
    fill_in(driver, 2, "Black");
    fill_in(driver, 3, "Black answers.");
    fill_in(driver, 4, "White");
    driver.send(Key::escape);
    CHECK(driver.shows("Your words are not saved."));
    driver.click("right-2");
    CHECK(driver.ui().controls().focus() == "field-4");
    driver.click("confirm");
    CHECK(has(english(editor_in(driver).cards().at(0).task), "Right answer: White"));

    activate(driver, "edit-1-words");
    driver.send(Key::escape);
    CHECK(driver.ui().controls().find("confirm") == nullptr);
    activate(driver, "edit-1-words");
    driver.type("Oops");
    driver.send(Key::escape);
    driver.send(Key::escape);
    CHECK(driver.ui().controls().find("confirm") == nullptr);
    CHECK_FALSE(has(file_text(editor_in(driver).file()), "Oops"));
}

TEST_CASE("editing keeps what was typed by hand, and never writes over another program's change") {
    const std::string typed =
        "# Mine\nlesson: a\nTitle: A\n\n# The mate\n== TASK one\n  # why here\n  white: Kg1 Rd1\n  black: Kg8 f7 "
        "g7 h7\n"
        "  say.en: Old\n  say.id: Lama\n  goal: mate in 1\n\n# Part two\n== page two\nsay: Two\n# The end\n";
    Driver driver;
    const std::string file = driver.folder().write("a.lesson", typed);
    driver.run(command::EditLesson{file});
    driver.run(command::Reword{0, {"", "New\n== page evil", "", "Look up", "", ""}});
    const std::string changed =
        replaced(replaced(typed, "Old", "New == page evil"), "mate in 1\n", "mate in 1\n  hint: Look up\n");
    CHECK(file_text(file) == changed);
    driver.run(command::RemoveStep{1});
    CHECK(file_text(file).ends_with("Look up\n# Part two\n# The end\n"));
    driver.run(command::UndoEdit{});
    CHECK(file_text(file) == changed);

    driver.run(command::EditOnBoard{0});
    driver.run(BoardCommand(teach::SetMode{BoardMode::set_up}));
    driver.run(BoardCommand(Edit(edit::Shift{square("h7"), square("h6")})));
    driver.run(command::UseBoard{});
    CHECK(has(file_text(file), "  # why here\n  fen: 6k1/5pp1/7p"));
    CHECK(editor_in(driver).cards().at(0).is_broken);
    driver.run(command::SetGoal{0, 6});
    CHECK(editor_in(driver).is_sound());

    driver.folder().write("a.lesson", typed);
    CHECK(driver.app().run(command::RemoveStep{0}).status == Status::failed);
    CHECK(file_text(file) == typed);
}

TEST_CASE("a dialog changes the step that it was opened on, though the file has changed meanwhile") {
    const std::string head = "lesson: a\ntitle: A\n";
    const std::string two = "== page two\ntitle.en: T\ntitle.id: J\nsay: Two\n";
    Driver driver;
    const std::string file = driver.folder().write("a.lesson", head + two);
    driver.run(command::EditLesson{file});
    const auto reword_during = [&](const std::string& saved) {
        activate(driver, "edit-1-words");
        driver.send(Key::select_all);
        driver.send(Key::cut);
        fill_in(driver, 2, "Mine");
        driver.folder().write("a.lesson", saved);
        driver.run(command::Refresh{});
        driver.click("confirm");
        return file_text(file);
    };
    const std::string one = "== page one\nsay: One\n";
    CHECK(reword_during(head + one + two) == head + one + "== page two\nsay: Mine\n");
    CHECK(reword_during(head + two) == head + two);
    CHECK(driver.shows("Another program has just changed"));
}

TEST_CASE("a study that is opened again stays one lesson, and never costs what the teacher has changed") {
    Driver driver;
    const auto open_study = [&](const std::string& moves) {
        drop_file(driver, driver.folder().write("s.pgn", "[StudyName \"Mine\"]\n[ChapterName \"A\"]\n" + moves));
        driver.click("use-edit");
        return editor_in(driver).file();
    };
    const auto first = open_study("{Old} 1. e4 *");
    CHECK(open_study("{New} 1. e4 *") == first);
    CHECK(has(file_text(first), "New"));
    driver.run(command::CopyStep{0});
    const std::string edited = file_text(first);
    CHECK(open_study("{New} 1. e4 *") == first);
    const auto second = open_study("{Newer} 1. e4 *");
    CHECK(second != first);
    CHECK_FALSE(has(file_text(second), "study-mine"));
    CHECK(open_study("{Newer} 1. e4 *") == second);
    CHECK(file_text(first) == edited);
}

TEST_CASE("moves played on a step's board become its solution, and a solution outlives a change of position") {
    Driver driver;
    const std::string file = driver.folder().write(
        "a.lesson",
        "lesson: a\ntitle: A\n== task line\nsay: x\nfen: r3k3/8/8/3N4/8/8/7P/4K3 w\ngoal: line Nc7+ Kd7 Nxa8\n"
        "== task mate\nsay: x\nfen: 7k/8/5K2/8/8/8/8/R7 w\ngoal: mate in 2\nsolution: Kg6 Kg8 Ra8#\n");
    driver.run(command::EditLesson{file});
    const auto change = [&](std::size_t step, const std::vector<Command>& commands) {
        driver.run(command::EditOnBoard{step});
        for (const Command& each : commands)
            driver.run(each);
        driver.run(command::UseBoard{});
        return file_text(file);
    };
    const std::string moved = change(0, {BoardCommand(teach::SetMode{BoardMode::set_up}),
                                         BoardCommand(Edit(edit::Shift{square("e1"), square("f1")}))});
    CHECK((has(moved, "5K2 w") && has(moved, "goal: line Nc7+ Kd7 Nxa8\n")));
    CHECK(has(change(0, {Action(action::Type{"Nf6"})}), "goal: line Nf6+\n"));
    CHECK(has(change(1, {Action(action::Type{"Kf7"})}), "8/R7 w\ngoal: mate in 2\nsolution: Kf7\n"));
    CHECK(has(change(1, {Action(action::Type{"Ra2"})}), "solution: Kf7\n"));
    CHECK(driver.shows("does not meet this step’s goal"));
}

TEST_CASE("every built-in step comes back from the editor's dialogs and board as it went in") {
    for (std::size_t at = 0; at < built_in_course().lessons().size(); at += thinning) {
        const std::string text(built_in_course().text_of(built_in_course().lessons()[at]->name));
        Script script = read_script(text);
        for (Section& section : script.sections) {
            std::vector<std::string> texts;
            for (const Wording& wording : wordings_of(section, "id"))
                texts.push_back(wording.text);
            section = *with_board(with_wordings(section, "id", texts), board_of(section));
            if (section.kind == "quiz")
                section = with_quiz_text(section, "en", quiz_text_of(section, "en"));
        }
        const std::string written = write_lesson(script, text);
        const auto same =
            std::mismatch(text.begin(), text.end(), written.begin(), written.end()).first - text.begin();
        CHECK(written.substr(same, 200) == text.substr(same, 200));
    }
    Driver driver("id");
    driver.run(command::AdaptLesson{"rook"});
    CHECK(driver.shows("Benteng (salinan)"));
    CHECK(editor_in(driver).is_sound());
    CHECK(editor_in(driver).cards().size() == built_in_course().find("rook")->steps.size());
}

TEST_CASE("a worksheet is made to order, with a preview") {
    Driver driver;
    driver.run(command::OrderWorksheet{Material::of(Theme::mate_in_1)});
    const auto sheet = [&]() -> const Sheet& { return driver.app().place<WorksheetPlace>()->plan().sheet; };
    const auto easiest = [&] { return sheet().versions.at(0).at(0).step.credit->rating; };
    const int usual = easiest();
    driver.click("level-4");
    CHECK(easiest() > usual);
    driver.click("count-3");
    CHECK(driver.shows("9 exercises on one page"));
    driver.click("versions");
    for (const PaperExercise& a : sheet().versions.at(0))
        CHECK_FALSE(
            any_of(sheet().versions.at(1), [&](const PaperExercise& b) { return b.step.name == a.step.name; }));
    driver.click("mix");
    driver.click("mix-fork");
    driver.click("answer-line");
    driver.click("score-box");
    driver.restart();
    driver.click("save-sheet");
    const std::string html = driver.app().file_request().value().bytes;
    CHECK((has(html, "Mixed exercises") && has(html, "Win at least") && has(html, "Answer:") && has(html, "/ 9")));
    CHECK_FALSE(has(lower(html), "fork"));
    driver.send(Key::escape);

    driver.run(command::OrderWorksheet{{Material::Kind::lesson, "rook"}});
    const std::size_t all = sheet().versions.at(0).size();
    activate(driver, "exercise-2");
    CHECK(sheet().versions.at(0).size() == all - 1);
}

TEST_CASE("the preview, the editor and the worksheet fit a phone, a netbook, and 200% text") {
    const std::vector<std::vector<std::string>> visits{{},
                                                       {"use-worksheet", "versions"},
                                                       {"use-edit"},
                                                       {"use-edit", "add-step"},
                                                       {"use-edit", "add-step", "new-quiz"},
                                                       {"use-edit", "edit-1-words"},
                                                       {"use-edit", "edit-1-goal"},
                                                       {"use-keep"}};
    const TempFolder folder;
    for (const std::string& language : language_codes()) {
        for (const auto& each : {std::pair(Point{390, 844}, 100), {{390, 844}, 200}, {{1024, 600}, 100}}) {
            for (std::size_t at = 0; at < visits.size(); at += thinning) {
                Driver driver(language, each.first);
                driver.app().run(command::SetTextZoom{each.second});
                drop_file(driver, source_path("tests/data/exercises/exercises.pgn"));
                for (const std::string& control : visits[at])
                    activate(driver, control);
                INFO(language, " ", each.first.x, " at ", each.second, "%: ", join(visits[at], " "));
                driver.check_page();
            }
        }
    }
}

} // namespace catur::test

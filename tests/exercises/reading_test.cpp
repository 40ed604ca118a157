#include "base/lists.hpp"
#include "base/script_writer.hpp"
#include "base/text.hpp"
#include "exercises/import.hpp"
#include "lesson/solve/prover.hpp"
#include "support/command.hpp"

namespace catur::test {
namespace {

constexpr const char* back_rank = "6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1";
constexpr const char* knight_fork = "6k1/8/8/8/1n6/8/7P/R3K3 b - - 0 1";
constexpr const char* corner = "7k/8/5K2/8/8/8/8/R7 w - - 0 1";

std::string exercise_file(const std::string& name) {
    return source_path("tests/data/exercises/" + name).string();
}

std::unique_ptr<Import> imported(std::string text, const ImportOptions& options = {}) {
    for (const auto& [mark, fen] : {std::pair("$1", back_rank), {"$2", knight_fork}, {"$3", corner}})
        text = replaced(text, mark, fen);
    auto import = std::make_unique<Import>("file", text, options);
    while (import->advance())
        continue;
    return import;
}

/// "goal/solution" of each exercise, and the kind of any other step.
std::string goals_in(const Import& import) {
    std::vector<std::string> goals;
    for (const Import::Entry& entry : import.entries()) {
        const Section section = read_section(entry.row.script);
        const Field* solution = field_in(section, "solution");
        goals.push_back(!entry.is_exercise ? section.kind
                                           : field_in(section, "goal")->text() +
                                                 (solution != nullptr ? "/" + solution->text() : ""));
        CHECK_FALSE(prove(*read_step(section)));
    }
    return join(goals, "; ");
}

std::string told(const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& problem : problems)
        text += std::to_string(problem.line) + ": " + english(problem.text) + "\n";
    return text;
}

Runner runner_on(const std::string& text) {
    return Runner(std::make_shared<const Lesson>(imported(text)->lesson(most_steps)));
}

std::string answer_to(Runner& runner, const char* move) {
    runner.act(action::Type{move});
    return runner.scene().feedback ? english(runner.scene().feedback->text) : "";
}

} // namespace

TEST_CASE("every kind of exercise file gives its exercises, to every command alike") {
    const std::string both = "mate in 1/Rd8#; win 5/Nc2+ Kd2 Nxa1";
    const std::map<std::string, std::string> files{{"exercises.pgn", both},
                                                   {"fen-and-solution.csv", both},
                                                   {"positions.epd", "mate in 1/Rd8#; line Nc2+"},
                                                   {"fen-list.txt", "mate in 2/Kg6 Kg8 Ra8#; mate in 1/Rd8#"},
                                                   {"training-question.pgn", "mate in 1/Qxf7#"},
                                                   {"interactive.pgn", "mate in 2/Kg6 Kg8 Ra8#"},
                                                   {"study-for-black.pgn", "line e5 g4 Qh4#"}};
    const TempFolder folder;
    for (const auto& each : files) {
        const std::string file = exercise_file(each.first);
        INFO(file);
        CHECK(goals_in(*imported(file_text(file))) == each.second);
        const std::string count = std::to_string(split(each.second, ";").size());
        CHECK(has(catur({"check", file, "--json"}).out,
                  "\"exercises\":" + count + ",\"problems\":[],\"remarks\":[]"));
        CHECK(catur_in(folder, {"puzzles", "import", file, "--json"}).out.starts_with("{\"imported\":" + count));
        CHECK(has(catur_in(folder, {"puzzles", "import", file, "--json"}).out, "\"already_had\":" + count));
        const std::string sheet = (folder.path() / "sheet.html").string();
        CHECK(catur({"worksheet", file, "-o", sheet, "--force"}).status == 0);
        CHECK(split(replaced(file_text(sheet), "<div class=\"exercise", "\f"), "\f").size() ==
              1 + std::stoul(count));
    }
    CHECK(imported(file_text(exercise_file("twelve-exercises.pgn")))->exercises() == 12);
    for (const char* command : {"learn", "open"})
        CHECK(catur({command, exercise_file("fen-and-solution.csv"), "--text", "--json"}, "Rd8\n\nNc2\nNxa1\n\n")
                  .last_line() == R"({"finished":true,"solved":2,"mistakes":0})");
    CHECK(
        has(catur_in(folder, {"practice", "--puzzle", "club.1", "--text", "--json"}, "Rd8\n").out, "\"solved\":1"));
}

TEST_CASE("a table or a list reads the same however it was typed or saved") {
    for (const char* text : {
             "$1,Rd8#\n$2,Nc2+ Kd2 Nxa1\n",
             "1;$1;d1d8\n2;$2;b4c2 e1d2 c2a1\n",
             "id,FEN,Moves\n1,$1,Rd8#\n2,$2,Nc2+ Kd2 Nxa1\n",
             "Week 3\n\nJAWABAN\tJudul\tFEN\nRd1-d8\tOne\t$1\n\t\t\nNb4-c2 Ke1-d2 Nc2xa1\tTwo\t$2\n",
             "\"a, b\",\"$1\",\"1. Rd8# 1-0\",\"two\nlines\"\nc,$2,Nc2+,Kd2,Nxa1\n",
             "One: $1 1.♖d8#\nTwo - $2 1…♞c2+ 2.♔d2 ♞xa1 wins the rook\n",
             "One\nFEN: $1\nSolution: Rd8#\n\nTwo\n$2\nBlack wins.\n[ Nc2+ Kd2 Nxa1 ]\n",
             "6k1/5ppp/8/8/8/8/8/3R2K1\n1. Rd8#\n6k1/8/8/8/1n6/8/7P/R3K3\n1... Nc2+\n2. Kd2 Nxa1\n",
             "No,FEN,Move,Solution\n1,$1,White,Rd8#\n2,6k1/8/8/8/1n6/8/7P/R3K3,Black,Nc2+ Kd2 Nxa1\n",
             ("A1\n$1\nRd8#\nB2\nhttps://lichess.org/editor/6k1/8/8/8/1n6/8/7P/R3K3_b_-_-_0_1?color=white\n"
              "Nc2+ Kd2 Nxa1\n"),
             "[FEN \"$1\"]\n1. Rd7? (1. Rd8#!) *\n[FEN \"$2\"]\n1... Nc2+ 2. Kd2 Nxa1 3. Kc1 *\n",
             "$1 | Bd8#\n$2 | Kc2+ Rd2 Kxa1\n",
             "$1 Td8#\n$2 Sc2+ Kd2 Sxa1\n",
         }) {
        INFO(std::string(text));
        const auto import = imported(text);
        CHECK(goals_in(*import) == "mate in 1/Rd8#; win 5/Nc2+ Kd2 Nxa1");
        CHECK(told(import->left_out()).empty());
    }
    CHECK(goals_in(*imported("No,FEN,Solution\n1,$2,b4c2 e1d2 c2a1 d2c1\n")) == "win 5/Nc2+ Kd2 Nxa1");
    // In a Lichess row the opponent moves first.
    CHECK(goals_in(*imported(file_text(exercise_file("exponent.csv")))) == "mate in 1/Rd8#");
}

TEST_CASE("a FEN with no solution gets one only if a move is clearly the best") {
    const auto import = imported("$1\n$3\n$2\nrnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n");
    CHECK(goals_in(*import).starts_with("mate in 1; mate in 2; win 5/Nc2+"));
    CHECK(has(told(import->left_out()), "4: No solution is given"));
}

TEST_CASE("a bad exercise is named by its line, and the rest load") {
    const std::string text =
        "Title,FEN,Solution\na,$1,Rd7#\nb,$1,Rd9\nc,6k1/5ppp/8/8/8/8/3R2K1 w,Rd8#\nd,,Rd8#\n"
        "e,$3,Ra7 Kg8 Ra8+\nf,3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w,Ra7\ng,$3,Ra6 Kg8 Ra8#\nh,$1,Rd8#\n";
    const auto import = imported(text);
    const std::string problems = told(import->left_out());
    for (const char* part :
         {"2: The solution is wrong. 1. Rd7 is marked as checkmate", "3: ", "4: ", "5: This row has no position",
          "7: The solution is wrong. After its last move, Rd1# is checkmate", "8: The solution is wrong."})
        CHECK_MESSAGE(has(problems, part), problems);
    CHECK(has(told(import->remarks()), "mates in 2"));
    CHECK(import->exercises() == 2);

    const TempFolder folder;
    const std::string file = folder.write("a.csv", import->text());
    CHECK(catur({"check", file}).status == 1);
    CHECK(has(catur({"puzzles", "import", file, "--json"}).out, R"("imported":2,"already_had":0,"skipped":6)"));
    const Run run = catur({"learn", file, "--text"});
    CHECK(run.status == 0);
    CHECK(has(run.error, "a.csv:2:"));
    for (const char* wrong :
         {"$3 bm Ra7; dm 2;", "Mate in one,$1,Rd7", "$2 am Nc2+;", "$2,Nc2+ Kd2 NxR", "6k1/5ppp/8/3R2K1 w\nRd8#",
          "FEN,Title,Level\nsoon,Fork,3\n$1,a,1", "$1\nAnswers\n1. Rd8#"})
        CHECK_MESSAGE(imported(wrong)->left_out().size() == 1, std::string(wrong));
}

TEST_CASE("a row may give several answers, and what names the answer waits until it is found") {
    CHECK(goals_in(*imported("$2,Nc2+ or Nd3+")) == "one-of Nc2+ Nd3+");
    Runner runner = runner_on("Title,FEN,Solution,Comment,Explanation\nOne,$1,Rd8#,Rd8 is mate.,No air.");
    CHECK(english(runner.scene().words) == "One");
    answer_to(runner, "Rd8");
    CHECK(english(runner.scene().words) == "Rd8 is mate. No air.");
}

TEST_CASE("a file with no exercise says what it looked like, and what would work") {
    const TempFolder folder;
    for (const auto& each :
         std::map<std::string, std::string>{{"Dear parents. Chess is on Friday.\n", "ordinary text"},
                                            {"Name\tClass\nSari\t4B\n", "like a table"},
                                            {"<!DOCTYPE html>\n", "web page"},
                                            {"1. e4 e5 2. Nf3 *\n", "whole games"}}) {
        const Run run = catur({"puzzles", "import", folder.write("a.txt", each.first)});
        CHECK(run.status == 1);
        CHECK(has(run.error, each.second));
        CHECK(has(run.error, "Exercises can come from"));
    }
}

TEST_CASE("an author's comments are the words, and the answers to side lines") {
    const std::string study = file_text(exercise_file("interactive.pgn"));
    Runner runner = runner_on(study);
    CHECK(english(runner.scene().words) == "Corner\nMate in two.");
    CHECK(answer_to(runner, "Ra8+").starts_with("Too early: he slips out to h7."));
    answer_to(runner, "Kf7");
    answer_to(runner, "Rh1#");
    CHECK(runner.scene().phase == Scene::Phase::solved);

    runner = runner_on(file_text(exercise_file("study-for-black.pgn")));
    CHECK(runner.scene().viewpoint == Color::black);
    CHECK(has(english(runner.scene().words), "Take the centre."));
    answer_to(runner, "e5");
    CHECK(english(runner.scene().words) == "A terrible blunder! Find mate.");
    answer_to(runner, "Qh4");
    CHECK(english(runner.scene().words) == "Well done.");
    // The names that stars have been earned under.
    CHECK(runner.lesson().name == "study-traps-for-black");
    CHECK(runner.lesson().steps.at(0).name == "chapter-1-1");

    runner = runner_on(file_text(exercise_file("training-question.pgn")));
    CHECK(has(english(runner.scene().words), "Finish the game"));
    CHECK(runner.game().position().move_number() == 4);
}

TEST_CASE("a training question keeps the game's comments, and is read in one language") {
    Runner runner = runner_on(
        R"(1. e4 e5 2. Nf3 {The pawn is attacked. [%tqu "De","Deckung?","","","b8c6","Gut",6,"En","Guard it.","","",)"
        R"("b8c6","Good.",6]} Nc6 {It develops.} (2... f6 {That opens the king.}) *)");
    CHECK(english(runner.scene().words).ends_with("The pawn is attacked.\nGuard it."));
    CHECK(answer_to(runner, "f6").starts_with("That opens the king."));
    answer_to(runner, "Nc6");
    CHECK(english(runner.scene().words) == "Good. It develops.");
}

TEST_CASE("a side line marked as good counts, and a comment on the last reply is not lost") {
    CHECK(goals_in(*imported("[Event \"A\"]\n[FEN \"4k3/8/8/8/8/8/8/RR2K3 w\"]\n1. Ra7 (1. Rb7!) (1. Ra2?) *")) ==
          "one-of Ra7 Rb7");
    Runner runner =
        runner_on("[ChapterMode \"normal\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"]\n1. Ra7 Kd8 {Boxed in.} *");
    answer_to(runner, "Ra7");
    CHECK(english(runner.scene().words) == "After 1... Kd8: Boxed in.");
}

TEST_CASE("a collection is named by its file, and a corrected row takes the old one's place") {
    const TempFolder folder;
    const auto import = [&](const char* name, const std::string& text) {
        catur_in(folder, {"puzzles", "import",
                          folder.write(name, replaced(replaced(text, "$1", back_rank), "$3", corner))});
        std::string sizes;
        for (const Collection& each : PuzzleShelf(folder.path()).collections())
            sizes += each.title + std::to_string(each.count);
        return sizes;
    };
    CHECK(import("a.csv", "id,fen,solution\nq1,$3,Ra7\n") == "a1");
    CHECK(import("a.csv", "id,fen,solution\nq1,$3,Kg6\n") == "a1");
    CHECK(has(ImportedPuzzles(folder.path()).exercise("q1").value().script, "mate in 2"));
    CHECK(import("a.csv", "id,fen,solution\nq1,$1,Rd8#\n") == "a2");
    const std::string games =
        "[Event \"Club\"]\n[FEN \"$1\"]\n1. Rd8# *\n\n[Event \"Club\"]\n[FEN \"$3\"]\n1. Kg6 *\n";
    import("b.pgn", games);
    CHECK(import("c.pgn", games) == "c2b2a2");
}

TEST_CASE("options say what is an exercise, and who solves it") {
    using As = ImportOptions::As;
    const std::string game = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
    CHECK(goals_in(*imported(game)) == "demo");
    CHECK(goals_in(*imported(game, {As::exercises})) == "line e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    CHECK(goals_in(*imported("$1 Rd8#", {As::demos})) == "demo");
    CHECK(goals_in(*imported("$2 Nc2+ Kd2", {.side = Color::white})) == "line Kd2");
    CHECK(has(catur({"check", exercise_file("exercises.pgn"), "--as", "demos", "--json"}).out, "\"exercises\":0"));
    CHECK(has(catur({"learn", exercise_file("study-for-black.pgn"), "--side", "white", "--text"}).out,
              "Your turn · White"));
    CHECK(catur({"learn", exercise_file("exercises.pgn"), "--as", "poems"}).status == 2);
}

TEST_CASE("glued results, colons, forfeits and other languages' letters are read") {
    for (const auto& each : std::map<std::string, std::string>{
             {"result-glued.pgn", "7"}, {"result-colon.pgn", "6"}, {"double-forfeit.pgn", "0"}})
        CHECK(has(catur({"games", exercise_file(each.first), "--json"}).out, "\"plies\":" + each.second));
    const std::string german = exercise_file("german-letters.pgn");
    CHECK(has(catur({"games", german}).error,
              "German piece letters the whole game reads: ask for them with --letters de"));
    CHECK(has(catur({"games", german, "--letters", "de", "--json"}).out, "\"plies\":8"));
    CHECK(has(told(imported(file_text(german))->remarks()), "German"));
    const TempFolder folder;
    for (const auto& each : std::map<std::string, std::string>{{"es", "Cf3 d5 2. e4 Ag4 3. Re2 Dd6 4. Tg1"},
                                                               {"fr", "Cf3 d5 2. e4 Fg4 3. Re2 Dd6 4. Tg1"},
                                                               {"nl", "Pf3 d5 2. e4 Lg4 3. Ke2 Dd6 4. Tg1"}})
        CHECK(
            has(catur({"games", folder.write("a.pgn", "1. " + each.second), "--letters", each.first, "--json"}).out,
                "\"plies\":7"));
    CHECK(
        has(catur({"games", folder.write("a.pgn", "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 30\"]\n1. 0-0 {x} 1... Kd7"),
                   "--json"})
                .out,
            "\"plies\":2"));
}

TEST_CASE("Chess.com's arrows are drawn, and every ink has a pattern of its own") {
    Runner runner = runner_on(file_text(exercise_file("chesscom-arrows.pgn")));
    runner.act(action::Next{});
    CHECK(write_drawings(runner.scene().diagram.markup.drawings()) == "[%cal Yf1c4] [%csl Rf7]");
    CHECK(english(runner.scene().words) == "1. e4 The bishop can come out.");
    std::set<std::size_t> strokes;
    for (const Drawing::Ink ink : inks)
        strokes.insert(strokes_of(ink, 2.8F).size());
    CHECK(strokes.size() == inks.size());
}

TEST_CASE("a rating with an exponent, and every letter that the font has, are read") {
    const TempFolder folder;
    catur_in(folder, {"puzzles", "import", exercise_file("exponent.csv")});
    CHECK(PuzzleShelf(folder.path()).find("own01")->rating == 612);
    CHECK(catur({"check", exercise_file("vietnamese.lesson")}).status == 0);
}

TEST_CASE("version 2 of the lesson script opens whole") {
    const LessonReading reading =
        check_lesson(file_text(source_path("tests/samples/format-2.lesson")), Standard::teacher);
    REQUIRE(told(reading.problems).empty());
    Runner runner(std::make_shared<const Lesson>(reading.lesson));
    CHECK(runner.scene().diagram.markup.drawings().size() == 1);
    CHECK(answer_to(runner, "Ra8").starts_with("Too early."));
    runner.act(runner.right_answer());
    CHECK(english(runner.scene().words) == "Now finish.");
    CHECK(std::get<Demo>(reading.lesson.steps.at(1).body).beats.at(0).plies.size() == 2);
}

} // namespace catur::test

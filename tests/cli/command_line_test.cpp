#include "base/text.hpp"
#include "cli/command_line.hpp"
#include "support/command.hpp"

#include <fstream>
#include <sstream>

namespace catur::test {
namespace {

std::string sample() {
    return source_path("tests/samples/format-1.lesson").string();
}

constexpr const char* pin = "4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1";

} // namespace

TEST_CASE("why answers in JSON, and a refusal is no error") {
    const Run refused = catur({"why", pin, "Nc3", "--json"});
    CHECK(refused.status == 0);
    CHECK(refused.out.starts_with(
        R"({"legal":false,"reason":"pinned","culprits":["e8"],"article":"3.9.2","text":"Your)"));
    CHECK(catur({"why", "4k3/8/8/8/8/8/8/R3K3 w Q", "e1a1", "--json"})
              .out.starts_with(R"({"legal":true,"move":"e1c1",)"));
    CHECK(catur({"why", "4r1k1/8/8/8/8/8/3P1P2/4KB2 w", "--json"})
              .out.starts_with(R"({"state":"check","claims":[],"moves":["e1d1","f1e2"],)"));
    CHECK(has(catur({"why", pin, "--after", "Kd1 Kh8 Ke1 Kg8 Kd1 Kh8 Ke1 Kg8", "--json"}).out,
              R"("claims":["threefold"])"));
    CHECK(has(catur({"why", pin, "Kc3", "--lang", "id"}).out, "benteng hitam di e8"));
}

TEST_CASE("bad input exits with 1 and names the cause on standard error") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"why", "8/8"}, "8 ranks"},
        {{"why", pin, "xyz"}, "is not a move"},
        {{"why", pin, "--after", "Kd1 Ke8"}, "Move 2 of --after"},
        {{"perft", "nonsense", "1"}, "8 ranks"},
        {{"check", "no-such.lesson"}, "no-such.lesson: There is no such file"},
        {{"learn", "rok"}, "Did you mean “rook”?"},
    };
    for (const auto& each : cases) {
        const Run run = catur(each.first);
        CHECK(run.status == 1);
        CHECK_MESSAGE(has(run.error, each.second), run.error);
    }
}

TEST_CASE("wrong usage exits with 2, and help with 0") {
    for (const std::vector<std::string>& words : std::vector<std::vector<std::string>>{{"dance"},
                                                                                       {"why"},
                                                                                       {"perft", pin},
                                                                                       {"perft", pin, "deep"},
                                                                                       {"perft", pin, "-1"},
                                                                                       {"check", "--lang", "xx"},
                                                                                       {"--profile"}}) {
        const Run run = catur(words);
        CHECK(run.status == 2);
        CHECK_MESSAGE(has(run.error, "catur --help"), run.error);
    }
    CHECK(has(catur({"why", "8/8/8/8/8/8/8/8", "w", "-", "-"}).error, "put the whole in quotes"));
    CHECK(catur({"dance"}).error.starts_with("“dance” was not expected."));
    CHECK(catur({"perft", pin}).error.starts_with("DEPTH is missing."));
    CHECK(catur({"--profile"}).error.starts_with("--profile needs a proper value."));
    CHECK(has(catur({"why", "--help"}).out, "--after"));
    CHECK(catur({"--version"}).out.starts_with("catur 0."));
}

TEST_CASE("perft prints the number alone") {
    CHECK(catur({"perft", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "3"}).out == "8902\n");
}

TEST_CASE("check goes through every file of a folder, and past a broken one") {
    const TempFolder folder;
    const std::string broken = folder.write("a.lesson", "lesson: a\ntitle: A\n== page one\nsay: x\nmarks: z9");
    folder.write("B.LESSON", file_text(sample()));
    const Run run = catur({"check", folder.path().string(), "--json"});
    CHECK(run.status == 1);
    CHECK(run.error == broken + ":5: “z9” is not a square. Write one from a1 to h8.\n");
    CHECK(run.out.starts_with(R"({"lessons":2,"exercises":6,"problems":[{"file":")" + broken +
                              R"(","line":5,"text":)"));
    CHECK(has(catur({"check", sample(), "--solutions"}).out, "sample/quickest-mate: Qh4#"));
}

TEST_CASE("a lesson is finished in text mode, in either language") {
    const auto play = [](const char* language, const std::string& knight, const std::string& mate) {
        return catur({"learn", sample(), "--text", "--json", "--lang", language},
                     "\n\n\n\n\r\na1a6\n\na1c1\nc1c6\n\ne8=" + knight + "\n\nb3 c2\n\nd1\n\n1\n2\n\n" + mate +
                         "\n");
    };
    CHECK(play("en", "N", "Qh4").last_line() == R"({"finished":true,"solved":6,"mistakes":2})");
    CHECK(play("id", "K", "Mh4").last_line() == R"({"finished":true,"solved":6,"mistakes":2})");
}

TEST_CASE("text mode's words work in both languages, and the end of input is quit") {
    const Run run = catur({"learn", sample(), "--text", "--json"},
                          "lewati\nskip\nSKIP\npetunjuk\npieces\nrule ratu\n1\n\nkembali\n");
    CHECK(has(run.out, "[Hint] Sideways first."));
    CHECK(has(run.out, "White rook: a1."));
    CHECK(has(run.out, "ueen · Rule book"));
    CHECK(run.last_line() == R"({"finished":false,"solved":0,"mistakes":0})");
    CHECK_FALSE(has(run.out, "\033"));
    CHECK_FALSE(has(catur({"learn", sample(), "--text"}, "keluar\n\n").out, "Step 2"));
}

TEST_CASE("with no display the program says so and goes on in text") {
    const Run run = catur({}, "1\n");
    CHECK(run.status == 0);
    CHECK(has(run.error, "no display"));
    CHECK(has(run.out, "Step 1 of"));
}

TEST_CASE("every file that cannot be opened is named, and output that cannot be written is a failure") {
    const TempFolder folder;
    const std::string good = folder.write("good.results", file_text(source_path("tests/samples/format-1.results")));
    const Run mixed = catur_in(folder, {"open", "missing.pgn", folder.path().string(), "--text"});
    CHECK((mixed.status == 1 && has(mixed.error, "missing.pgn") && has(mixed.out, "one pupil")));
    const Run two =
        catur({"open", folder.write("a.lesson", "lesson: a"), folder.write("b.pgn", "Dear diary"), "c.csv"});
    CHECK((two.status == 1 && has(two.error, "a.lesson") && has(two.error, "b.pgn") && has(two.error, "c.csv")));
    const std::string cut = folder.write("cut.results", file_text(good).substr(0, 60));
    CHECK(catur({"--text", "open", cut}).status == 1);
    CHECK(catur({"open", cut}).status == 1);
    CHECK(catur({"--text", "open", good}).status == 0);

    std::istringstream in;
    std::ofstream full("/dev/full");
    std::ostringstream error;
    CHECK(run_command_line({"report", "--csv", "--lang", "en", "--data-dir", folder.path().string()},
                           {in, full, error}, {}) == Exit::bad_input);
    CHECK(has(error.str(), "could not be written"));
}

TEST_CASE("a file is opened as what it holds, with `open` or without") {
    const std::string lesson = source_path("tests/samples/format-1.lesson").string();
    CHECK(has(catur({"open", lesson, "--text"}).out, "A little of everything"));
    const TempFolder folder;
    std::istringstream in;
    std::ostringstream out;
    std::optional<Screen> shown;
    const auto window = [&](App& app) {
        shown = app.screen();
        return std::optional<Phrase>();
    };
    CHECK(run_command_line({lesson, "--data-dir", folder.path().string()}, {in, out, out}, window) == Exit::done);
    CHECK(std::exchange(shown, {}) == Screen::lesson);
    // Whoever double-clicked it has only the window to read the fault in.
    CHECK(run_command_line({folder.write("bad.lesson", "lesson: a"), "--data-dir", folder.path().string()},
                           {in, out, out}, window) == Exit::bad_input);
    CHECK(shown);
    CHECK(catur({"lern"}).status == 2);
}

} // namespace catur::test

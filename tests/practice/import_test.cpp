#include "base/line_reader.hpp"
#include "base/text.hpp"
#include "practice/puzzle_import.hpp"
#include "support/command.hpp"

#include <zstd.h>

namespace catur::test {
namespace {

const std::string header =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";
const std::string mate =
    "own01,6k1/p4ppp/8/8/8/8/8/3R2K1 b - - 0 1,a7a6 d1d8,612,80,90,100,mate mateIn1 oneMove,,\n";
const std::string fork_row =
    "own02,r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,905,80,90,100,fork short,,\n";

std::string packed(const std::string& text) {
    std::string bytes(ZSTD_compressBound(text.size()), '\0');
    bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), text.data(), text.size(), 1));
    return bytes;
}

std::string utf16(const std::string& text) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : text)
        bytes += {letter, '\0'};
    return bytes;
}

std::string many_rows(int count) {
    std::string text = header;
    for (int row = 0; row < count; ++row)
        text += std::to_string(100000 + row * 7919 % 100003) + fork_row.substr(5);
    return text;
}

Run import(const TempFolder& folder, const std::string& bytes) {
    return catur_in(folder, {"puzzles", "import", folder.write("in.csv", bytes), "--json"});
}

} // namespace

TEST_CASE("a puzzle file imports the same however it was saved") {
    const std::string clean = header + mate + fork_row;
    const std::string reordered_rows = "mateIn1;a7a6 d1d8;612;6k1/p4ppp/8/8/8/8/8/3R2K1 b - - 0 1;own01\n"
                                       "fork short;h7h6 d5c7 e8d7 c7a8;905;r3k3/7p/8/3N4/8/8/8/4K3 b;own02\n";
    const std::vector<std::string> files{
        clean,
        mate + fork_row,
        "\xEF\xBB\xBF" + replaced(clean, "\n", "\r\n"),
        replaced(clean, "\n", "\r"),
        replaced(clean, ",", ";"),
        "sep=;\n" + replaced(mate + fork_row, ",", ";") + ";;;;\n",
        utf16(replaced(clean, ",", "\t")),
        "My puzzles\n\n" + lower(header) + "\n" + mate + "\n" + fork_row.substr(0, fork_row.size() - 1),
        header + mate + header + fork_row,
        mate + header + fork_row,
        '"' + replaced(replaced(clean, ",", "\",\""), "\n", "\"\n\"") + '"',
        "Themes;Moves;Rating;FEN;PuzzleId\n" + reordered_rows,
        reordered_rows,
        "Note," + header + "\"two\nlines, \"\"quoted\"\"\"," + mate + "caf\xE9," + fork_row,
        packed(clean),
        std::string("\x50\x2A\x4D\x18\x04\0\0\0abcd", 12) + packed(header + mate) + packed(fork_row),
    };
    for (const std::string& file : files) {
        INFO(file);
        const TempFolder folder;
        const Run run = import(folder, file);
        CHECK(run.error == "");
        CHECK(run.out == "{\"imported\":2,\"already_had\":0,\"skipped\":0}\n");
        const Puzzle puzzle = PuzzleShelf(folder.path()).find("own02").value();
        CHECK(puzzle.rating == 905);
        CHECK(puzzle.theme == Theme::fork);
        CHECK(import(folder, clean).out == "{\"imported\":0,\"already_had\":2,\"skipped\":0}\n");
    }
}

TEST_CASE("bad rows are skipped, counted and named by line") {
    const TempFolder folder;
    const Run run =
        import(folder, header + replaced(mate, "6k1", "6k2") + replaced(mate, "d1d8", "d1e8") + "\n\"stray\n" +
                           fork_row + replaced(mate, " d1d8", "") + replaced(mate, "612", "hard") + mate.substr(5));
    CHECK(run.status == 1);
    CHECK(run.out == "{\"imported\":1,\"already_had\":0,\"skipped\":6}\n");
    for (const char* problem :
         {"in.csv:2: Rank 8 has 9", "in.csv:3: “d1e8” is not legal", "in.csv:5: The row has one cell",
          "in.csv:7: Moves lists 1", "in.csv:8: The rating “hard”", "in.csv:9: The PuzzleId"})
        CHECK_MESSAGE(has(run.error, problem), problem);
}

TEST_CASE("a file that is no puzzle file is refused by cause") {
    const TempFolder folder;
    CHECK(has(import(folder, "").error, "empty"));
    CHECK(has(import(folder, "name,class\nSari,4B\n").error, "needs the columns"));
    CHECK(has(import(folder, "PK\x03\x04 a workbook\n").error, "not plain text"));
    std::string swollen = header;
    while (swollen.size() < 10'000'000)
        swollen += std::string(100'000, 'x') + "\n";
    CHECK(has(import(folder, packed(swollen)).error, "more than 100 times its size"));
    CHECK(has(import(folder, packed(std::string(5'000'000, 'x'))).error, "A line is longer"));
    CHECK(has(import(folder, packed(header + std::string(5'000'000, '\n'))).error, "There is no puzzle in the"));
    CHECK(has(catur({"puzzles", "import", "missing.csv"}).error, "no such file"));
    CHECK(catur({"puzzles"}).status == 2);
    CHECK_FALSE(std::filesystem::exists(folder.path() / ImportedPuzzles::file_name));
}

TEST_CASE("a truncated .zst says so and keeps its whole rows, and the whole file adds the rest") {
    const TempFolder folder;
    const std::string bytes = packed(many_rows(4000));
    const Run cut = import(folder, bytes.substr(0, bytes.size() * 3 / 4));
    CHECK(cut.status == 1);
    CHECK(has(cut.error, "truncated"));
    CHECK(has(cut.out, "\"skipped\":0"));
    CHECK(PuzzleShelf(folder.path()).imported_count() > 1000);
    CHECK(import(folder, bytes).status == 0);
    CHECK(PuzzleShelf(folder.path()).imported_count() == 4000);
}

TEST_CASE("lines come out the same wherever the pieces of a long file end") {
    const TempFolder folder;
    for (const char* end : {"\n", "\r\n", "\r"}) {
        const std::string text = replaced(many_rows(3000), "\n", end);
        for (const std::string& bytes : {text, utf16(text), packed(utf16(text))}) {
            LineReader reader(folder.write("long", bytes));
            std::string read;
            while (const auto line = reader.next())
                read += *line + '\n';
            CHECK((read == many_rows(3000)));
        }
    }
}

TEST_CASE("an import in the app goes a slice at a time, and cancelling keeps what was read") {
    const TempFolder folder;
    App app = app_in(folder, "en");
    app.run(command::OpenFiles{{folder.write("in.csv", many_rows(5000))}});
    app.work();
    REQUIRE(app.chore() != nullptr);
    CHECK(app.chore()->share() > 0);
    CHECK(app.chore()->share() < 1);
    app.run(command::CancelChores{});
    CHECK(has(english(app.notices().at(0).text), "cancelled"));
    CHECK(PuzzleShelf(folder.path()).imported_count() == 1500);
}

TEST_CASE("an imported puzzle is practised by its id, and counts in the report") {
    const TempFolder folder;
    import(folder, fork_row);
    const Run run = catur_in(folder, {"practice", "--puzzle", "own02", "--text", "--json", "--profile", "=Sari"},
                             "Nb6\nNe5\nNc7\nNxa8\n");
    CHECK(run.last_line() == R"({"finished":true,"solved":1,"mistakes":2})");
    CHECK(catur_in(folder, {"report", "--json"})
              .out.starts_with(R"([{"name":"=Sari","exercises_solved":0,"puzzles_solved":1,)"));
    CHECK(has(catur_in(folder, {"report", "--csv"}).out, "\n'=Sari,,0,1,"));
    CHECK(catur_in(folder, {"practice", "--puzzle", "none"}).status == 1);
    CHECK(has(catur({"practice", "--theme", "frok"}).error, "fork"));
    CHECK(catur({"report", "--json"}).out == "[]\n");
}

TEST_CASE("damaged imports are set aside, and practice goes on with ours") {
    const TempFolder folder;
    folder.write(ImportedPuzzles::file_name, std::string(4096, 'x'));
    const Run run = catur_in(folder, {"practice", "--theme", "fork", "--text"});
    CHECK(has(run.error, "puzzles.sqlite.damaged-1"));
    CHECK(has(run.out, "Puzzle 1 of 8"));
}

} // namespace catur::test

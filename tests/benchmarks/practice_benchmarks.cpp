#include "app/app.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "exercises/collection_import.hpp"
#include "measuring.hpp"
#include "notation/write_pgn.hpp"
#include "practice/practice_set.hpp"
#include "practice/puzzle_import.hpp"
#include "rules/legal_moves.hpp"

#include <sys/resource.h>
#include <zstd.h>

#include <fstream>

namespace catur {
namespace {

/// The Lichess sample if it is there, and otherwise our own puzzles. Neither has its header.
std::vector<std::string> sample_rows() {
    const auto lichess = read_file(CATUR_SOURCE_DIR "/../shared/data/lichess-puzzles.csv", std::size_t{1} << 30);
    std::vector<std::string> rows =
        split(lichess ? std::string_view(*lichess) : resource("assets/puzzles.csv"), "\n");
    rows.erase(rows.begin());
    return rows;
}

/// The sample again and again under new ids, in order of id as the Lichess database is.
void write_packed_rows(const std::filesystem::path& path, int count) {
    const std::vector<std::string> rows = sample_rows();
    std::ofstream file(path, std::ios::binary);
    for (int first = 0; first < count; first += 10'000) {
        std::string text;
        for (int row = first; row < std::min(first + 10'000, count); ++row) {
            const std::string& model = rows[row % rows.size()];
            text += std::to_string(10'000'000 + row) + model.substr(model.find(',')) + '\n';
        }
        std::string packed(ZSTD_compressBound(text.size()), '\0');
        packed.resize(ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), 1));
        file << packed;
    }
}

/// The sample again and again as a book in PGN, with the learner to move and a move number that tells the copies
/// apart.
std::string exercise_book(int count) {
    const std::vector<std::string> rows = sample_rows();
    std::string text;
    for (int number = 0; number < count; ++number) {
        const Cells cells = read_csv_row(rows[number % rows.size()], ',').cells;
        const Puzzle puzzle = *read_puzzle(PuzzleRow{cells[0], cells[1], cells[2]});
        Setup setup = puzzle.game.position().setup();
        setup.move_number += 100 * (number / count_of(rows));
        GameTree tree(*Position::from(setup));
        for (const Move move : puzzle.line)
            tree.add(tree.size() - 1, move);
        text += write_pgn(tree) + '\n';
    }
    return text;
}

void import_exercises(benchmark::State& state) {
    const TempFolder folder;
    const std::string book = exercise_book(static_cast<int>(state.range(0)));
    Timings slices;
    while (state.KeepRunning()) {
        CollectionImport import(std::make_shared<Import>("book", book, ImportOptions()), folder.path(), "");
        while (!import.is_done())
            slices.time([&] { import.advance(); });
        state.counters["imported"] = import.counts().imported;
        state.counters["left_out"] = import.counts().skipped;
    }
    state.counters["slice_p99_ms"] = slices.percentile(99);
    state.counters["slice_max_ms"] = slices.percentile(100);
}
BENCHMARK(import_exercises)->Arg(5'000)->Arg(50'000)->Iterations(1)->Unit(benchmark::kSecond);

double start_ms(const std::filesystem::path& folder) {
    Timings starts;
    for (int run = 0; run < 21; ++run)
        starts.time([&] { const App app(Course::built_in(), {std::make_shared<Store>(folder)}); });
    return starts.percentile(50);
}

/// Run it alone to read `peak_mib`, which is of the whole process.
void import_five_million_puzzles(benchmark::State& state) {
    const TempFolder folder;
    write_packed_rows(folder.path() / "puzzles.csv.zst", 5'000'000);
    state.counters["start_before_ms"] = start_ms(folder.path());
    Timings slices;
    while (state.KeepRunning()) {
        PuzzleImport import(folder.path() / "puzzles.csv.zst", folder.path());
        while (!import.is_done())
            slices.time([&] { import.advance(); });
        state.counters["imported"] = import.counts().imported;
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_mib"] = static_cast<double>(usage.ru_maxrss) / 1024;
    state.counters["slice_p99_ms"] = slices.percentile(99);
    state.counters["start_after_ms"] = start_ms(folder.path());

    PuzzleShelf shelf(folder.path());
    Dice dice(1);
    Timings picks;
    for (int pick = 0; pick < 1000; ++pick)
        picks.time([&] {
            if (const auto puzzle =
                    shelf.pick(dice.pick(all_themes().first(12)).theme, dice.between(400, 2500), {}, dice))
                benchmark::DoNotOptimize(
                    Runner(std::make_shared<const Lesson>(Lesson{.steps = {step_of(*puzzle)}})));
        });
    state.counters["next_puzzle_p50_ms"] = picks.percentile(50);
    state.counters["next_puzzle_p99_ms"] = picks.percentile(99);
}

void judge_every_move(const Puzzle& puzzle, Timings& timings) {
    const auto lesson = std::make_shared<const Lesson>(Lesson{.steps = {step_of(puzzle)}});
    Runner runner(lesson);
    for (const Move move : legal_moves(puzzle.game.position())) {
        timings.time([&] { runner.act(action::Try{move.attempt()}); });
        if (!runner.scene().film_is_taken_back)
            runner = Runner(lesson);
    }
}

/// Every legal first move, with its refutation, of every 40th built-in puzzle and of 60 from the sample.
void judge_puzzle_moves(benchmark::State& state) {
    Timings ours;
    Timings imported;
    while (state.KeepRunning()) {
        for (std::size_t at = 0; at < built_in_puzzles().size(); at += 40)
            judge_every_move(*built_in_puzzle(built_in_puzzles()[at].id), ours);
        const std::vector<std::string> rows = sample_rows();
        for (std::size_t at = 0; at < 60; ++at) {
            const Cells cells = read_csv_row(rows[at], ',').cells;
            judge_every_move(*read_puzzle({cells[0], cells[1], cells[2]}), imported);
        }
    }
    state.counters["ours_p99_ms"] = ours.percentile(99);
    state.counters["ours_worst_ms"] = ours.percentile(100);
    state.counters["imported_p99_ms"] = imported.percentile(99);
    state.counters["imported_worst_ms"] = imported.percentile(100);
}

BENCHMARK(import_five_million_puzzles)->Unit(benchmark::kSecond)->Iterations(1)->UseRealTime();
BENCHMARK(judge_puzzle_moves)->Unit(benchmark::kSecond)->Iterations(1);

} // namespace

} // namespace catur

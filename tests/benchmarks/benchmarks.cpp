#include "app/library/course.hpp"
#include "lesson/run/runner.hpp"
#include "measuring.hpp"
#include "notation/fen.hpp"
#include "rules/legal_moves.hpp"

#include <benchmark/benchmark.h>

#include <chrono>

namespace catur {
namespace {

void load_the_course(benchmark::State& state) {
    while (state.KeepRunning())
        benchmark::DoNotOptimize(Course::built_in());
}

void prove_the_course(benchmark::State& state) {
    while (state.KeepRunning())
        benchmark::DoNotOptimize(Course::built_in().prove());
}

/// Whole commands, taking turns, the best of seven each. Either program's start, at depth 1, is taken off.
void perft_beside_stockfish(benchmark::State& state, const std::string& fen, int depth) {
    const auto ours = [&](int plies) { return "'" CATUR_PROGRAM "' perft '" + fen + "' " + std::to_string(plies); };
    const auto theirs = [&](int plies) {
        return "printf 'position fen " + fen + "\\ngo perft " + std::to_string(plies) +
               "\\n' | PATH=$PATH:/usr/games stockfish";
    };
    const std::array commands{ours(depth), ours(1), theirs(depth), theirs(1)};
    std::array<Timings, commands.size()> timings;
    while (state.KeepRunning())
        for (std::size_t run = 0; run < 7 * commands.size(); ++run)
            if (!timings[run % commands.size()].time_command(commands[run % commands.size()]))
                return state.SkipWithError("a command failed");
    const auto nodes = static_cast<double>(perft(*Position::from(*read_fen(fen)), depth));
    state.counters["catur_million_a_second"] = nodes / (timings[0].percentile(0) - timings[1].percentile(0)) / 1000;
    state.counters["stockfish_million_a_second"] =
        nodes / (timings[2].percentile(0) - timings[3].percentile(0)) / 1000;
}

/// The longest that the window waits for the runner: over opening each step, each legal first move of each task,
/// and each solution. The label names the step.
void slowest_answer(benchmark::State& state) {
    const Course course = Course::built_in();
    std::chrono::duration<double> slowest{};
    const auto time = [&](const std::string& where, const auto& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        if (const auto taken = std::chrono::steady_clock::now() - start; taken > slowest) {
            slowest = taken;
            state.SetLabel(where);
        }
    };
    while (state.KeepRunning()) {
        for (const SharedLesson& lesson : course.lessons()) {
            for (std::size_t at = 0; at < lesson->steps.size(); ++at) {
                const Step& step = lesson->steps[at];
                const std::string where = lesson->name + "/" + step.name;
                std::optional<Runner> runner;
                time(where, [&] { runner.emplace(lesson, StarsByStep(), at); });
                for (const Move move : legal_moves(step.game.position())) {
                    Runner fresh(lesson, {}, at);
                    const action::Try action{move.attempt()};
                    // The window has this done between its frames.
                    for (const Inquiry& inquiry : fresh.inquiries_for(action))
                        assess(inquiry);
                    time(where, [&] { fresh.act(action); });
                }
                while (!runner->scene().can_next)
                    time(where, [&] { runner->act(runner->right_answer()); });
            }
        }
        state.SetIterationTime(slowest.count());
    }
}

BENCHMARK(load_the_course)->Unit(benchmark::kMillisecond);
BENCHMARK(prove_the_course)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perft_beside_stockfish, start, write_fen(Position::start()), 6)
    ->Unit(benchmark::kSecond)
    ->Iterations(1);
BENCHMARK_CAPTURE(perft_beside_stockfish, kiwipete,
                  "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5)
    ->Unit(benchmark::kSecond)
    ->Iterations(1);
BENCHMARK(slowest_answer)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(1);

} // namespace
} // namespace catur

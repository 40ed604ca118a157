#include "measuring.hpp"
#include "play/ending.hpp"
#include "play/opponent.hpp"
#include "rules/outcome.hpp"

namespace catur {
namespace {

/// Each side's level. A draw is claimed as soon as it can be.
template <class Watcher>
std::optional<Color> play_game(std::array<int, 2> levels, std::uint32_t seed, Watcher watch) {
    Game game(Position::start());
    while (!ending_of(game, {}) && claims_in(game).empty())
        game.play(watch(game, Thought(game, {}, levels[index(game.position().turn())], seed)));
    const auto ending = ending_of(game, {});
    return ending ? ending->winner : std::nullopt;
}

/// 100 games against the level below, with colours alternating.
void level_against_the_one_below(benchmark::State& state) {
    const int level = static_cast<int>(state.range(0));
    double score = 0;
    Timings moves;
    Timings slices;
    const auto timed = [&](const Game&, Thought thought) {
        moves.time([&] {
            for (bool more = true; more;)
                slices.time([&] { more = thought.advance(); });
        });
        return thought.choice().move;
    };
    while (state.KeepRunning()) {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            const Color stronger = colors[seed % 2];
            const auto winner =
                play_game(stronger == Color::white ? std::array{level, level - 1} : std::array{level - 1, level},
                          seed * 1'000'003, timed);
            score += winner ? (winner == stronger ? 1 : 0) : 0.5;
        }
    }
    state.counters["percent"] = score;
    state.counters["move_worst_ms"] = moves.percentile(100);
    state.counters["slice_worst_ms"] = slices.percentile(100);
}

BENCHMARK(level_against_the_one_below)->DenseRange(2, strongest_level)->Unit(benchmark::kSecond)->Iterations(1);

} // namespace

} // namespace catur

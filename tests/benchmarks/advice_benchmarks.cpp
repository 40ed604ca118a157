#include "advice/review_words.hpp"
#include "app/library/course.hpp"
#include "base/computer.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "lesson/run/activity.hpp"
#include "measuring.hpp"
#include "notation/fen.hpp"
#include "notation/write_move.hpp"
#include "play/coach.hpp"
#include "play/opponent.hpp"
#include "practice/puzzle.hpp"
#include "rules/legal_moves.hpp"
#include "tools/reply_check.hpp"
#include "tools/stockfish.hpp"

#include <iostream>

namespace catur {
namespace {

/// A fresh one at each run, unless CATUR_SEED gives the one that an earlier run printed.
Dice fresh_dice(benchmark::State& state) {
    const int seed = whole_number(environment("CATUR_SEED").value_or(""))
                         .value_or(static_cast<int>(std::random_device()() % 1'000'000));
    state.SetLabel("seed " + std::to_string(seed));
    return Dice(seed);
}

struct Tagged {
    Puzzle puzzle;
    std::vector<std::string> tags;
};

/// Those under 1300, shuffled. The first half of the file is for tuning, which CATUR_TUNING asks for.
std::vector<Tagged> lichess_puzzles(Dice& dice) {
    const auto file = read_file(CATUR_SOURCE_DIR "/../shared/data/lichess-puzzles.csv", std::size_t{1} << 30);
    const std::vector<std::string> lines = split(file ? *file : "", "\n");
    const std::size_t first = environment("CATUR_TUNING") ? 0 : lines.size() / 2;
    std::vector<Tagged> all;
    for (std::size_t at = first + 1; at < first + lines.size() / 2; ++at) {
        const std::vector<std::string> cells = split(lines[at], ",");
        if (const auto puzzle = read_puzzle({cells[0], cells[1], cells[2], std::stoi(cells[3])});
            puzzle && puzzle->rating < 1300)
            all.push_back({*puzzle, split(cells[7])});
    }
    dice.shuffle(all);
    return all;
}

struct Share {
    int hits = 0;
    int count = 0;

    void add(bool is_hit) {
        hits += is_hit ? 1 : 0;
        ++count;
    }
    void report(benchmark::State& state, const std::string& name) const {
        state.counters[name + "_percent"] = 100.0 * hits / std::max(count, 1);
        state.counters[name + "_of"] = count;
    }
};

bool is_stopped(const Game& game, Move move, Timings& verdicts, Timings& slices) {
    std::optional<Comment> comment;
    verdicts.time([&] {
        for (bool is_ready = false; !is_ready;)
            slices.time([&] { is_ready = prepare(inquiry_into(game, move)); });
        comment = comment_on(game, assess(inquiry_into(game, move)), {});
    });
    return comment && comment->stops;
}

/// For the side that has just moved.
int score_after(const Position& position, const std::vector<Opinion>& opinions) {
    if (opinions.empty())
        return is_checkmate(position) ? stockfish_mate : 0;
    return -opinions[0].score;
}

/// From 600 puzzles: the person's own blunder, a random move instead, the solution, and a random move instead of
/// that.
void coach_against_stockfish(benchmark::State& state) {
    Dice dice = fresh_dice(state);
    const std::vector<Tagged> puzzles = lichess_puzzles(dice);
    if (puzzles.empty())
        return state.SkipWithError("the Lichess puzzles are missing");
    std::vector<std::pair<Game, Move>> moves;
    for (std::size_t at = 0; at < 600; ++at) {
        const Puzzle& puzzle = puzzles[at].puzzle;
        const Game before(puzzle.game.plies().front().before);
        moves.insert(moves.end(), {{before, *puzzle.game.plies().front().move},
                                   {before, dice.pick(legal_moves(before.position()))},
                                   {puzzle.game, puzzle.line.front()},
                                   {puzzle.game, dice.pick(legal_moves(puzzle.game.position()))}});
    }
    std::vector<Question> questions;
    for (const auto& [game, move] : moves)
        questions.insert(questions.end(), {{game.position()}, {game.position().after(move)}});
    const auto opinions = ask_stockfish(questions, 12);

    Share stopped;
    Share passed;
    Timings verdicts;
    Timings slices;
    while (state.KeepRunning()) {
        for (std::size_t at = 0; at < moves.size(); ++at) {
            const Game& game = moves[at].first;
            const Move move = moves[at].second;
            const bool stops = is_stopped(game, move, verdicts, slices);
            const int best = opinions.at(2 * at).at(0).score;
            const int played = score_after(questions[2 * at + 1].position, opinions.at(2 * at + 1));
            const bool is_blunder = std::abs(best) <= 700 && best - played >= 400 && at % 4 != 2;
            const bool is_sound = at % 4 == 2 || (std::abs(best) <= 700 && best - played <= 50);
            if (is_blunder || is_sound)
                (is_blunder ? stopped : passed).add(stops == is_blunder);
            if (is_blunder ? !stops : is_sound && stops)
                std::cerr << "disputed: " << write_fen(game.position()) << ' ' << coordinates(move.attempt())
                          << ": " << best << " and " << played << '\n';
        }
    }
    stopped.report(state, "blunders_stopped");
    passed.report(state, "sound_passed");
    state.counters["verdict_p99_ms"] = verdicts.percentile(99);
    state.counters["slice_p99_ms"] = slices.percentile(99);
}

/// A double check counts as the discovered attack that it is.
void ideas_named_in_solved_puzzles(benchmark::State& state) {
    using enum Idea::Kind;
    Dice dice = fresh_dice(state);
    const std::vector<Tagged> puzzles = lichess_puzzles(dice);
    if (puzzles.empty())
        return state.SkipWithError("the Lichess puzzles are missing");
    const std::array<std::pair<std::string, Idea::Kind>, 4> tags{
        {{"fork", fork}, {"pin", pin}, {"skewer", skewer}, {"discoveredAttack", discovered_attack}}};
    std::array<Share, 4> named;
    Share all;
    while (state.KeepRunning()) {
        for (const Tagged& tagged : puzzles) {
            if (!any_of(tags, [&](const auto& tag) { return contains(tagged.tags, tag.first); }))
                continue;
            const Step step = step_of(tagged.puzzle);
            const auto activity = start_activity(step);
            Response response;
            for (std::size_t ply = 0; !activity->is_solved() && ply < tagged.puzzle.line.size(); ply += 2)
                response = activity->play(tagged.puzzle.line[ply]);
            for (std::size_t at = 0; at < tags.size(); ++at) {
                if (!contains(tagged.tags, tags[at].first))
                    continue;
                const bool is_named = contains(response.ideas, tags[at].second) ||
                                      (at == 3 && contains(response.ideas, double_check));
                named[at].add(is_named);
                all.add(is_named);
            }
        }
    }
    all.report(state, "all");
    for (std::size_t at = 0; at < tags.size(); ++at)
        named[at].report(state, tags[at].first);
}

/// 2,000 first moves of the built-in tasks and puzzles, or with CATUR_SWEEP every one, which takes an hour and a
/// half.
void replies_under_a_deeper_search(benchmark::State& state) {
    Dice dice = fresh_dice(state);
    const std::vector<Step> steps = built_in_tasks(Course::built_in().lessons());
    std::vector<std::pair<const Step*, Move>> moves;
    for (const Step& step : steps)
        for (const Move move : legal_moves(step.game.position()))
            moves.emplace_back(&step, move);
    dice.shuffle(moves);
    const std::size_t count = environment("CATUR_SWEEP") ? moves.size() : 2000;
    std::map<std::string, int> faults{
        {"loses to a mate in up to three", 0}, {"loses to a longer mate", 0}, {"gives back what it claims", 0}};
    while (state.KeepRunning()) {
        for (const auto& [step, move] : std::span(moves).first(count)) {
            if (const std::string fault = fault_in_reply(*step, move); !fault.empty()) {
                ++faults[fault];
                std::cerr << step->name << ' ' << coordinates(move.attempt()) << ": " << fault << '\n';
            }
        }
    }
    state.counters["moves"] = static_cast<double>(count);
    for (const auto& [fault, times] : faults)
        state.counters[fault] = times;
}

/// Ten games of the computer's, at levels 2 and 3.
void review_of_40_moves(benchmark::State& state) {
    Dice dice = fresh_dice(state);
    Timings reviews;
    Timings slices;
    while (state.KeepRunning()) {
        for (int reviewed = 0; reviewed < 10;) {
            Game game(Position::start());
            while (game.plies().size() < 80 && !is_over(state_of(game)))
                game.play(think(game, {}, 2 + count_of(game.plies()) % 2, dice.roll()).move);
            if (game.plies().size() < 80)
                continue;
            ++reviewed;
            reviews.time([&] {
                Reviewer reviewer(game, std::nullopt);
                for (bool more = true; more;)
                    slices.time([&] { more = reviewer.advance(); });
                slices.time([&] { benchmark::DoNotOptimize(words_for(reviewer.review())); });
            });
        }
    }
    state.counters["review_worst_ms"] = reviews.percentile(100);
    state.counters["slice_worst_ms"] = slices.percentile(100);
}

BENCHMARK(coach_against_stockfish)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK(ideas_named_in_solved_puzzles)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK(replies_under_a_deeper_search)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK(review_of_40_moves)->Unit(benchmark::kSecond)->Iterations(1);

} // namespace

} // namespace catur

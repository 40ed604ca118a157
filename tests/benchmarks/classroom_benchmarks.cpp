#include "app/app.hpp"
#include "app/class/class_place.hpp"
#include "base/files.hpp"
#include "classroom/gradebook/records.hpp"
#include "classroom/results_file.hpp"
#include "measuring.hpp"
#include "notation/write_pgn.hpp"
#include "rules/legal_moves.hpp"
#include "tournament/pairing.hpp"

#include <chrono>

namespace catur {
namespace {

/// The shared files of real games over and over, or else random games.
std::string twenty_thousand_games() {
    std::vector<std::string> games;
    for (const char* file : {"twic_232-games.pgn", "chesslib_linares-2002.pgn", "chesslib_morphy-bom-crlf.pgn"}) {
        const auto text = read_pgn_file(std::string(CATUR_SOURCE_DIR "/../shared/data/pgn/") + file);
        for (PgnReader reader(text ? std::string_view(*text) : ""); const auto game = reader.next();)
            games.push_back(write_pgn(game->tree));
    }
    for (Dice dice(1); games.size() < 100;) {
        Game game(Position::start());
        while (game.plies().size() < 80 && !legal_moves(game.position()).empty())
            game.play(dice.pick(legal_moves(game.position())));
        games.push_back(write_pgn(GameTree(game)));
    }
    std::string text;
    for (std::size_t game = 0; game < 20'000; ++game)
        text += games[game % games.size()] + "\n";
    return text;
}

double median_ms(const std::string& command) {
    Timings timings;
    for (int run = 0; run < 5; ++run)
        if (!timings.time_command(command))
            return -1;
    return timings.percentile(50);
}

void open_twenty_thousand_games(benchmark::State& state) {
    const TempFolder folder;
    const std::filesystem::path file = folder.path() / "games.pgn";
    write_file(file, twenty_thousand_games(), IfThere::replace);
    App app(Course::built_in(), {std::make_shared<Store>(folder.path())});
    Timings slices;
    while (state.KeepRunning()) {
        slices.time([&] { app.run(command::OpenFiles{{file}}); });
        while (app.has_work())
            slices.time([&] { app.work(); });
    }
    state.counters["slice_p50_ms"] = slices.percentile(50);
    state.counters["slice_worst_ms"] = slices.percentile(100);
    state.counters["catur_games_ms"] = median_ms("'" CATUR_PROGRAM "' games '" + file.string() + "'");
    state.counters["pgn_extract_ms"] = median_ms("PATH=$PATH:/usr/games pgn-extract -s -r '" + file.string() + "'");
}

/// Each pupil has done half of the course, with a slip in every other exercise.
void import_400_pupils(benchmark::State& state) {
    const TempFolder folder;
    App app(Course::built_in(), {std::make_shared<Store>(folder.path()), {}, "en"});
    PupilResults pupil;
    for (const SharedLesson& lesson :
         std::span(app.library().course().lessons()).first(app.library().course().lessons().size() / 2)) {
        for (const Step& step : lesson->steps) {
            pupil.stars[lesson->name][step.name] = 2;
            const auto number = static_cast<std::int64_t>(pupil.attempts.size());
            if (step.is_exercise() && number % 3 == 0)
                pupil.attempts.push_back({lesson->name, step.name, "", 0, AnswerOutcome::refused, true, "pinned",
                                          "4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "e2c3", number, 1});
            if (step.is_exercise())
                pupil.attempts.push_back({.lesson = lesson->name, .step = step.name, .number = number + 1});
        }
    }
    std::vector<std::filesystem::path> files;
    for (int number = 0; number < 400; ++number) {
        pupil.profile = new_profile("Pupil " + std::to_string(number), "4B");
        write_file(files.emplace_back(folder.path() / (std::to_string(number) + ".results")),
                   write_results({pupil}), IfThere::replace);
    }
    while (state.KeepRunning()) {
        app.run(command::OpenFiles{files});
        while (app.has_work())
            app.work();
    }
    state.counters["pupils"] = static_cast<double>(app.place<ClassPlace>()->report().pupils.size());
    state.counters["attempts_each"] = static_cast<double>(pupil.attempts.size());
}

/// Reports the slowest of nine rounds.
void pair_swiss_rounds(benchmark::State& state) {
    while (state.KeepRunning()) {
        Dice dice(1);
        Tournament tournament{Tournament::System::swiss,
                              std::vector<char>(static_cast<std::size_t>(state.range(0)), 1)};
        std::chrono::duration<double> slowest{};
        for (int round = 0; round < 9; ++round) {
            const auto start = std::chrono::steady_clock::now();
            pair_next_round(tournament);
            slowest = std::max<std::chrono::duration<double>>(slowest, std::chrono::steady_clock::now() - start);
            for (Pairing& game : tournament.rounds.back().games)
                game.result = static_cast<Pairing::Result>(dice.between(1, 3));
        }
        state.SetIterationTime(slowest.count());
    }
}

/// One class among ten, after a term of 160 questions that all its 36 pupils have answered.
void show_class_after_a_term(benchmark::State& state) {
    const test::TempFolder folder;
    const auto store = std::make_shared<Store>(folder.path());
    store->together([&] {
        for (int number = 0; number < 360; ++number)
            save_profile(*store, new_profile("Pupil " + std::to_string(number), std::to_string(number / 36)));
        const std::vector<Profile> pupils = profiles_in(*store);
        for (int number = 0; number < 1600; ++number) {
            const AskedQuestion asked{
                random_id(), std::to_string(number % 10), Day::today(), {"castling-limits", "into-check"}};
            asked.save(*store);
            for (const Profile& pupil : pupils)
                if (pupil.school_class == asked.school_class)
                    save_entry(*store, pupil.id, asked.id, ClassAnswer{number % 3 > 0, "1"}.written());
        }
    });
    App app(Course::built_in(), {store, {}, "en"});
    app.run(command::ChooseClass{"4"});
    while (state.KeepRunning()) {
        app.run(command::Show{Screen::classroom});
        app.run(command::Show{Screen::pupils});
        while (app.has_work())
            app.work();
    }
    state.counters["answers_each"] = app.place<ClassPlace>()->report().pupils.at(0).in_class.of;
}

BENCHMARK(pair_swiss_rounds)->Arg(201)->Arg(400)->Unit(benchmark::kMillisecond)->Iterations(3)->UseManualTime();
BENCHMARK(show_class_after_a_term)->Unit(benchmark::kMillisecond)->Iterations(3)->UseRealTime();
BENCHMARK(open_twenty_thousand_games)->Unit(benchmark::kMillisecond)->Iterations(1)->UseRealTime();
BENCHMARK(import_400_pupils)->Unit(benchmark::kMillisecond)->Iterations(1)->UseRealTime();

} // namespace

} // namespace catur

#include "app/app.hpp"
#include "base/computer.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "classroom/results_file.hpp"
#include "measuring.hpp"

namespace catur {

namespace {

/// 2,500 attempts, a third of them mistakes, over the course again and again.
PupilResults diligent_pupil(const Course& course) {
    PupilResults pupil{.settings = {{"language", "en"}}};
    while (pupil.attempts.size() < 2500) {
        const auto number = static_cast<std::int64_t>(pupil.attempts.size());
        const Lesson& lesson = *course.lessons()[pupil.attempts.size() / 10 % (course.lessons().size() - 5)];
        const Step& step = lesson.steps[pupil.attempts.size() % lesson.steps.size()];
        pupil.stars[lesson.name][step.name] = 2;
        pupil.attempts.push_back(
            {lesson.name, step.name, "", 0, AnswerOutcome::solved, true, "", "", "", number, 1});
        if (number % 3 == 0)
            pupil.attempts.back() = {lesson.name,
                                     step.name,
                                     "",
                                     0,
                                     AnswerOutcome::refused,
                                     true,
                                     "pinned",
                                     "4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1",
                                     "e2c3",
                                     number,
                                     1};
    }
    return pupil;
}

/// The user's lessons are copies of the course's first forty. A lone learner has none.
void fill_folder(const std::filesystem::path& folder, int size, const Course& course) {
    std::vector<Resource> models = resources_under("lessons/");
    std::erase_if(models, [](const Resource& file) { return !file.path.ends_with(".lesson"); });
    std::filesystem::create_directories(folder / "lessons");
    Store store(folder);
    PupilResults pupil = diligent_pupil(course);
    for (int number = 0; number < size; ++number) {
        pupil.profile = new_profile("Pupil " + std::to_string(number), "4B");
        save_results(store, pupil);
        std::string text(models[number % 40].bytes);
        text.insert(text.find("lesson: ") + 8, "copy-" + std::to_string(number) + "-");
        if (size > 1)
            write_file(folder / "lessons" / (std::to_string(number) + ".lesson"), text, IfThere::replace);
    }
}

/// So many lessons and profiles. If CATUR_LOADS names a folder, the data stays there for the window to open.
void under_load(benchmark::State& state) {
    const TempFolder scratch;
    const int size = static_cast<int>(state.range(0));
    const auto folder =
        std::filesystem::path(environment("CATUR_LOADS").value_or(scratch.path())) / std::to_string(size);
    fill_folder(folder, size, Course::built_in());
    const auto time = [&](const char* counter, const auto& work) {
        Timings timings;
        timings.time(work);
        state.counters[counter] = timings.percentile(100);
    };
    const auto median = [&](const char* counter, const auto& work) {
        Timings timings;
        for (int run = 0; run < 101; ++run)
            timings.time(work);
        state.counters[counter] = timings.percentile(50);
    };
    while (state.KeepRunning()) {
        std::optional<App> app;
        const auto show = [&](Screen screen) {
            app->run(command::Show{screen});
            while (app->has_work())
                app->work();
        };
        median("start_ms", [&] { app.emplace(Course::built_in(), App::Start{std::make_shared<Store>(folder)}); });
        app->run(command::ChooseProfile{app->roster().profiles().front().id});
        time("prove_lessons_ms", [&] { show(Screen::course); });
        time("watch_files_ms", [&] { app->run(command::WatchFiles{}); });
        time("own_progress_ms", [&] { show(Screen::progress); });
        time("class_view_ms", [&] { show(Screen::pupils); });
        app->run(command::Resume{});
        app->run(command::StartLesson{"rook"});
        median("save_answer_ms", [&] { app->run(Action(action::Type{"d2e3"})); });
        app->run(command::Show{Screen::course});
    }
}

/// What 400 pupils and a million attempts cost when the file is backed up, locked, restored and damaged.
void keep_a_large_file_safe(benchmark::State& state) {
    const TempFolder folder;
    const TempFolder other;
    fill_folder(folder.path(), 400, Course::built_in());
    const auto worst = [&](const char* counter, App& app, const auto& start) {
        Timings slices;
        slices.time(start);
        while (app.has_work())
            slices.time([&] { app.work(); });
        state.counters[counter] = slices.percentile(100);
    };
    while (state.KeepRunning()) {
        {
            App app(Course::built_in(), {std::make_shared<Store>(folder.path())});
            worst("prove_slice_ms", app, [&] { app.run(command::Tick{0}); });
            worst("backup_slice_ms", app, [&] { app.run(command::Tick{1000}); });
            worst("backup_file_ms", app, [&] { app.run(command::Export{command::Export::Kind::backup}); });
            app.run(command::SaveFile{other.path() / "all.catur"});
            App fresh(Course::built_in(), {std::make_shared<Store>(other.path())});
            worst("restore_slice_ms", fresh, [&] { fresh.run(command::OpenFiles{{other.path() / "all.catur"}}); });
            app.run(command::Resume{});
            Database lock(folder.path() / Store::file_name);
            lock.run("BEGIN EXCLUSIVE");
            worst("first_read_when_locked_ms", app, [&] {
                app.run(command::Show{Screen::profiles});
                app.run(command::RereadRecords{});
            });
        }
        std::filesystem::resize_file(folder.path() / Store::file_name, 0);
        Timings repair;
        repair.time([&] {
            state.counters["pupils_repaired"] =
                count_of(App(Course::built_in(), {std::make_shared<Store>(folder.path())}).roster().profiles());
        });
        state.counters["repair_ms"] = repair.percentile(100);
    }
}

/// Forty tasks that each take most of the solver's budget, at the first start and at the next.
void prove_a_slow_lesson(benchmark::State& state) {
    const TempFolder folder;
    std::string text = "lesson: slow\ntitle: Slow\n";
    for (int task = 0; task < 40; ++task)
        text += "== task t" + std::to_string(task) +
                "\nsay: x\nwhite: Ra1 Nb1 Bc1\nopponent: still\ngoal: stars h8 a8 h1 d5 e3\n";
    std::filesystem::create_directory(folder.path() / "lessons");
    folder.write("lessons/slow.lesson", text);
    while (state.KeepRunning()) {
        for (const std::string start : {"first", "next"}) {
            App app(Course::built_in(), {std::make_shared<Store>(folder.path())});
            Timings slices;
            Timings whole;
            whole.time([&] {
                while (app.has_work())
                    slices.time([&] { app.work(); });
            });
            state.counters[start + "_ms"] = whole.percentile(100);
            state.counters[start + "_slice_ms"] = slices.percentile(100);
        }
    }
}

BENCHMARK(keep_a_large_file_safe)->Unit(benchmark::kSecond)->Iterations(1)->UseRealTime();
BENCHMARK(prove_a_slow_lesson)->Unit(benchmark::kSecond)->Iterations(1)->UseRealTime();
BENCHMARK(under_load)->Arg(1)->Arg(40)->Arg(400)->Unit(benchmark::kSecond)->Iterations(1)->UseRealTime();

} // namespace

} // namespace catur

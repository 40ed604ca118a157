#include "app/places/navigation.hpp"

#include "base/dispatch.hpp"
#include "base/lists.hpp"

namespace catur {
namespace {

using Origin = Study::Origin;

/// Null after the last one, and outside the course.
SharedLesson next_lesson(const App& app) {
    const std::optional<Study>& study = app.learner().study();
    if (!study)
        return nullptr;
    const std::vector<SharedLesson>& lessons =
        study->origin() == Origin::tonight ? app.course().tonight().lessons : app.course().lessons();
    const auto here = std::find(lessons.begin(), lessons.end(), study->runner().shared_lesson());
    return here == lessons.end() || here + 1 == lessons.end() ? nullptr : *(here + 1);
}

bool go_on(App& app) {
    const std::optional<Study>& study = app.learner().study();
    if (study && study->origin() == Origin::practice)
        return app.run(command::Practise(app.learner().last_practice()));
    return study && app.open(next_lesson(app), study->origin());
}

bool open_named(App& app, const std::string& name) {
    const std::optional<Study>& study = app.learner().study();
    if (app.waiting_screen() == Screen::lesson && study->runner().lesson().name == name)
        return app.show(Screen::lesson);
    const SharedLesson lesson = app.course().find(name);
    return lesson &&
           app.open(lesson, Origin::course,
                    app.standing(*lesson).done ? 0 : step_to_resume(*lesson, name, app.learner().progress()));
}

bool open_own(App& app, const SharedLesson& lesson) {
    if (!lesson)
        return false;
    const std::string key = progress_key(*lesson, Origin::file);
    const Progress& progress = app.learner().progress();
    return app.open(lesson, Origin::file,
                    standing_in(*lesson, progress.stars_in(key)).done ? 0 : step_to_resume(*lesson, key, progress));
}

bool play_tonight(App& app) {
    const std::vector<SharedLesson>& parts = app.course().tonight().lessons;
    const SharedLesson* unfinished =
        first_where(parts, [&](const SharedLesson& part) { return !app.standing(*part).done; });
    return !parts.empty() && app.open(unfinished != nullptr ? *unfinished : parts.front(), Origin::tonight);
}

bool search_rules(App& app, const std::string& query) {
    app.rules().search(app.course(), query);
    return app.show(Screen::rule_list);
}

} // namespace

Way way_up(const App& app) {
    if (app.screen() == Screen::rule)
        return {say("rules.title"), command::ShowRule{}};
    if (app.screen() == Screen::presentation)
        return {say(app.teacher().presented_from == Screen::pupils ? "class.title" : "tab.classroom"),
                command::StopPresenting{}};
    if (app.screen() == Screen::match)
        return {say("tab.play"), command::Show{Screen::play}};
    if (app.screen() == Screen::board)
        return {say("tab.classroom"), command::Show{Screen::classroom}};
    const Study& study = *app.learner().study();
    if (study.origin() == Origin::practice)
        return {say("tab.practice"), command::Show{Screen::practice}};
    const Chapter* chapter =
        study.origin() == Origin::course ? app.course().chapter_of(study.runner().lesson().name) : nullptr;
    if (study.origin() == Origin::tonight)
        chapter = &app.course().tonight();
    return {chapter != nullptr ? chapter->title : say("course.all-lessons"), command::Show{Screen::course}};
}

Way way_on(const App& app) {
    if (app.screen() == Screen::presentation)
        return {say("present.leave"), command::StopPresenting{}};
    if (app.learner().study()->origin() == Origin::practice)
        return {say("practice.more"), command::NextLesson{}};
    if (next_lesson(app))
        return {say("lesson.next-lesson"), command::NextLesson{}};
    // An unfinished game is never replaced without asking.
    if (app.learner().study()->origin() == Origin::tonight)
        return {say("play.first-game"),
                app.learner().has_unfinished_game() ? Command(command::Show{Screen::play}) : command::StartGame{}};
    return {say("course.all-lessons"), command::Show{Screen::course}};
}

SharedRules game_after(const App& app) {
    const std::optional<Study>& study = app.learner().study();
    if (app.screen() != Screen::lesson || study->origin() != Origin::course)
        return nullptr;
    const SharedRules* game = first_where(
        built_in_games(), [&](const SharedRules& each) { return each->lesson == study->runner().lesson().name; });
    return game != nullptr ? *game : nullptr;
}

bool carry_out(App& app, const WayCommand& command) {
    return dispatch(
        command,
        [&](command::Show show) {
            const bool needs_opening = show.screen == Screen::lesson || show.screen == Screen::match ||
                                       show.screen == Screen::rule || show.screen == Screen::presentation ||
                                       (show.screen == Screen::games && !app.teacher().games);
            return !needs_opening && app.show(show.screen);
        },
        [&](command::Continue) {
            const Recommendation next = app.learner().recommendation(app.course());
            return app.open(next.lesson,
                            contains(app.course().lessons(), next.lesson) ? Origin::course : Origin::file,
                            next.step);
        },
        [&](command::PlayTonight) { return play_tonight(app); }, [&](command::NextLesson) { return go_on(app); },
        [&](const command::OpenLesson& lesson) {
            return open_named(app, lesson.name) || open_own(app, app.own_lessons().named(lesson.name));
        },
        [&](const command::OpenOwnLesson& own) { return open_own(app, lesson_for(app, own.file)); },
        [&](const command::ShowRule& rule) {
            return app.rules().open(app.course(), rule.topic) ? app.show_board(Screen::rule)
                                                              : search_rules(app, app.rules().query());
        },
        [&](const command::SearchRules& rules) { return search_rules(app, rules.query); },
        [&](command::Return) { return app.waiting_screen() && app.show_board(*app.waiting_screen()); },
        [&](command::DismissNotice) { return app.notify({}); },
        [&](command::CancelChore) { return app.cancel_chores(); });
}

} // namespace catur

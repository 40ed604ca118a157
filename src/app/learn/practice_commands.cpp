#include "app/app.hpp"
#include "base/dispatch.hpp"
#include "base/text.hpp"
#include "practice/practice_set.hpp"

namespace catur {
namespace {

bool open_set(App& app, Lesson set) {
    return app.open(std::make_shared<const Lesson>(std::move(set)), Study::Origin::practice);
}

bool practise(App& app, const command::Practise& wanted) {
    const Progress& progress = app.learner().progress();
    const Skill skill = skill_from(progress.attempts());
    const auto learnt = [&](std::string_view lesson) { return has_learnt(app.course(), progress, lesson); };
    Lesson set = wanted.theme ? theme_set(*wanted.theme, skill, app.shelf(), app.dice(), reason_named(wanted.rule))
                              : adaptive_set(skill, learnt, app.shelf(), app.dice());
    if (set.steps.empty())
        return app.complain(say(wanted.theme == Theme::my_games ? "practice.no-games" : "practice.no-imports"));
    app.learner().last_practice() = wanted;
    return open_set(app, std::move(set));
}

bool open_puzzle(App& app, const std::string& id) {
    const auto puzzle = app.shelf().find(std::string(trim(id)));
    if (!puzzle)
        return app.complain(say("practice.no-such-puzzle").with("id", excerpt(id)));
    app.learner().last_practice() = {puzzle->theme};
    return open_set(app, single_puzzle(*puzzle));
}

} // namespace

bool carry_out(App& app, const PracticeCommand& command) {
    return dispatch(
        command, [&](const command::Practise& wanted) { return practise(app, wanted); },
        [&](const command::OpenPuzzle& puzzle) { return open_puzzle(app, puzzle.id); });
}

} // namespace catur

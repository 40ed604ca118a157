#include "cli/report_command.hpp"

#include "app/class/report.hpp"
#include "app/profiles/class_list.hpp"
#include "base/json.hpp"

#include <ostream>

namespace catur {
namespace {

Json as_json(const Achievement& learner, const Catalogue& catalogue) {
    std::vector<Json> rules;
    for (const WeakRule& weak : learner.skill.weak_rules)
        rules.emplace_back().text("rule", weak.rule).number("mistakes", weak.mistakes);
    Json json;
    json.text("name", catalogue.plain(profile_title(learner.profile, {})))
        .number("exercises_solved", learner.exercises_solved)
        .number("puzzles_solved", learner.skill.puzzles_solved)
        .text("class", learner.profile.school_class)
        .text("id", learner.profile.id)
        .number("drills_solved", learner.skill.drills_solved)
        .number("lessons_done", learner.lessons_done)
        .number("mistakes", learner.mistakes)
        .number("level", learner.skill.level)
        .objects("weak_rules", rules);
    return json;
}

} // namespace

Exit run_report(const ReportRequest& request, const std::shared_ptr<Store>& store, const Context& context) {
    const Course course = Course::built_in();
    const RuleBook book = RuleBook::built_in(course);
    const std::vector<Profile> profiles = profiles_in(*store);
    std::vector<Achievement> learners;
    learners.reserve(profiles.size());
    for (const Profile& profile : profiles)
        learners.push_back(achievement_of(profile, *store, course));

    if (request.csv) {
        OwnLessons own(store);
        own.read_all(course);
        context.console.out << report_csv(learners, lesson_columns(course, own), book, context.catalogue);
    } else if (context.json) {
        std::vector<Json> list;
        list.reserve(learners.size());
        for (const Achievement& learner : learners)
            list.push_back(as_json(learner, context.catalogue));
        context.console.out << Json::line_of(list);
    } else {
        for (const Achievement& learner : learners)
            context.print(report_words(learner, profiles, book));
        if (learners.empty())
            context.print(say("report.nobody"));
    }
    return store->warnings().empty() ? Exit::done : context.fail(Phrase::sentences(store->warnings()));
}

} // namespace catur

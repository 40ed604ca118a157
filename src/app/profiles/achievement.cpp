#include "app/profiles/achievement.hpp"

#include "base/lists.hpp"
#include "store/keys.hpp"

namespace catur {

std::vector<BrokenRule> by_rule_page(const std::vector<WeakRule>& weak_rules, const RuleBook& book) {
    std::vector<BrokenRule> pages;
    for (const WeakRule& weak : weak_rules) {
        const Rule* rule = book.about(weak.rule);
        if (rule == nullptr)
            continue;
        BrokenRule* page = first_where(pages, [&](const BrokenRule& each) { return each.rule == rule; });
        if (page == nullptr)
            page = &pages.emplace_back(BrokenRule{rule, weak.rule});
        page->mistakes += weak.mistakes;
        page->weight += weak.weight;
    }
    std::stable_sort(pages.begin(), pages.end(),
                     [](const BrokenRule& a, const BrokenRule& b) { return a.weight > b.weight; });
    return pages;
}

StarsByStep stars_earned(const Lesson& lesson, bool is_own, const StarsByLesson& stars) {
    const auto own = stars.find(LessonKey{lesson.name, is_own}.stored());
    StarsByStep earned = own != stars.end() ? own->second : StarsByStep();
    for (const Step& step : lesson.steps) {
        const auto source =
            step.credit && !step.credit->lesson.empty() ? stars.find(step.credit->lesson) : stars.end();
        if (source != stars.end() && source->second.contains(step.credit->step))
            earned[step.name] = std::max(earned[step.name], source->second.at(step.credit->step));
    }
    return earned;
}

Achievement achievement_of(const Profile& profile, Store& store, const Course& course) {
    const std::vector<LoggedAttempt> attempts = attempts_of(store, profile.id);
    Achievement done{profile, stars_of(store, profile.id), skill_from(attempts)};
    for (const SharedLesson& lesson : course.lessons()) {
        if (const auto stars = done.stars.find(lesson->name); stars != done.stars.end()) {
            const Standing standing = standing_in(*lesson, stars->second);
            done.lessons_done += standing.done ? 1 : 0;
            done.exercises_solved += standing.solved;
        }
    }
    // A teacher's file may be gone, and then only the attempts know which of its steps were exercises.
    std::set<std::pair<std::string, std::string>> from_files;
    for (const LoggedAttempt& attempt : attempts) {
        done.mistakes += is_mistake(attempt.outcome) ? 1 : 0;
        done.latest_time = std::max(done.latest_time, attempt.time);
        if (attempt.outcome == AnswerOutcome::solved && LessonKey::parse(attempt.lesson).is_own)
            from_files.emplace(attempt.lesson, attempt.step);
    }
    done.exercises_solved += count_of(from_files);
    return done;
}

} // namespace catur

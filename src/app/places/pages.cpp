#include "app/places/pages.hpp"

#include "app/outcome.hpp"

namespace catur {

Outcome LessonListPlace::show() {
    library_.own().look_again();
    if (screen() == Screen::classroom)
        collections_ = library_.shelf().collections();
    return {};
}

Outcome ProfilesPlace::show() {
    roster_.reread();
    return {};
}

Outcome AchievementPlace::show() {
    achievement_ = achievement_of(progress_.profile().value_or(Profile()), progress_.store(), library_.course());
    broken_rules_ = by_rule_page(achievement_.skill.weak_rules, library_.rules());
    if (screen() == Screen::practice) {
        imported_puzzles_ = library_.shelf().imported_count();
        collections_ = library_.shelf().collections();
    }
    return {};
}

} // namespace catur

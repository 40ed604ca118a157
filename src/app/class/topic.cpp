#include "app/class/topic.hpp"

#include "practice/theme.hpp"
#include "store/keys.hpp"

namespace catur {

Topics::Shared Topics::known_as(Topic topic) {
    Shared& known = known_[topic.key];
    if (!known)
        known = std::make_shared<const Topic>(std::move(topic));
    return known;
}

Topics::Shared Topics::of_rule(const std::string& rule) {
    const Rule* page = library_.rules().about(rule);
    if (page == nullptr)
        return nullptr;
    const Material lesson{Material::Kind::lesson, page->lesson};
    // The drill on legal squares mixes all the pieces, which a class may not have met.
    const auto drill = drill_for(page->name);
    return known_as({page->name, page->page->title, lesson,
                     drill && drill != Theme::legal_squares ? Material::of(*drill) : lesson, page->page});
}

Topics::Shared Topics::of_lesson(const std::string& stored_key) {
    const LessonKey key = LessonKey::parse(stored_key);
    if (key.is_own) {
        const OwnLesson* own = library_.own().named(key.name);
        return own != nullptr ? known_as({"own-" + key.name, own->title, Material::of(own->path),
                                          Material::of(own->path), own->lesson})
                              : nullptr;
    }
    if (Shared rule = of_rule(key.name))
        return rule;
    const SharedLesson lesson = library_.course().find(key.name);
    const Material material{Material::Kind::lesson, key.name};
    return lesson ? known_as({"lesson-" + key.name, lesson->title, material, material, lesson}) : nullptr;
}

Topics::Shared Topics::of(const QuestionRef& question) {
    // A question of the course is about its own lesson, even where its answer names a rule from an earlier one.
    const std::string& lesson = question.revisit.empty() ? question.lesson : question.revisit;
    if (Shared rule = of_rule(question.rule);
        rule && (rule->to_present.name == lesson || !library_.course().find(lesson)))
        return rule;
    if (!lesson.empty())
        return of_lesson(lesson);
    const auto theme = theme_named(question.theme);
    if (!theme || facts_of(*theme).kind == ThemeFacts::Kind::other)
        return nullptr;
    if (Shared rule = of_rule(question.theme))
        return rule;
    return known_as({"theme-" + question.theme, theme_title(*theme), Material::of(*theme), Material::of(*theme),
                     library_.course().find(facts_of(*theme).lesson)});
}

} // namespace catur

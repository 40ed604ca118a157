#include "app/learn/recommendation.hpp"

#include "base/lists.hpp"

namespace catur {

std::size_t step_to_resume(const Lesson& lesson, const std::string& key, const Progress& progress) {
    const std::string place = progress.setting("place").value_or("");
    const StarsByStep& stars = progress.stars_in(key);
    const Step* step = first_where(lesson.steps, [&](const Step& each) { return place == key + " " + each.name; });
    if (step == nullptr)
        step = first_where(lesson.steps, [&](const Step& each) { return !stars.contains(each.name); });
    return step != nullptr ? static_cast<std::size_t>(step - lesson.steps.data()) : 0;
}

Recommendation recommend(const Course& course, const Progress& progress) {
    const std::vector<SharedLesson>& lessons = course.lessons();
    const std::string place = progress.setting("place").value_or("");
    const auto last = std::find(lessons.begin(), lessons.end(), course.find(place.substr(0, place.find(' '))));
    // Somebody who has come to the end of a lesson goes on, even if they skipped some of it.
    std::size_t first = last == lessons.end() ? 0 : static_cast<std::size_t>(last - lessons.begin());
    first += place.ends_with(' ') ? 1 : 0;
    for (std::size_t ahead = 0; ahead < lessons.size(); ++ahead)
        if (const SharedLesson& lesson = lessons[(first + ahead) % lessons.size()];
            !standing_in(*lesson, progress.stars_in(lesson->name)).done)
            return {lesson, step_to_resume(*lesson, lesson->name, progress), place.empty()};
    return {lessons.empty() ? nullptr : lessons.back()};
}

bool has_learnt(const Course& course, const Progress& progress, std::string_view lesson) {
    const SharedLesson found = course.find(lesson);
    return found && standing_in(*found, progress.stars_in(found->name)).solved >= 2;
}

} // namespace catur

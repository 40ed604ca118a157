#pragma once

#include "app/library/own_lessons.hpp"
#include "app/profiles/achievement.hpp"
#include "language/catalogue.hpp"
#include "lesson/standing.hpp"

namespace catur {

/// A lesson in the class's grid.
struct LessonColumn {
    SharedLesson lesson;
    std::string key; ///< of its stars

    /// None if the learner has not begun it.
    std::optional<Standing> standing_of(const Achievement& learner) const;
};

/// The course, and then the user's own lessons.
std::vector<LessonColumn> lesson_columns(const Course& course, const OwnLessons& own);

/// A row for each learner, and a column of stars for each lesson, as a spreadsheet reads it.
std::string report_csv(const std::vector<Achievement>& learners, const std::vector<LessonColumn>& columns,
                       const RuleBook& book, const Catalogue& catalogue);

/// One learner in a sentence or two.
Phrase report_words(const Achievement& learner, const std::vector<Profile>& all, const RuleBook& book);

} // namespace catur

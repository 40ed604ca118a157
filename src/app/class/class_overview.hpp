#pragma once

#include "app/library/own_lessons.hpp"
#include "app/profiles/achievement.hpp"
#include "store/attempts.hpp"

namespace catur {

/// The pupils of this computer, as of when the class view was opened.
struct ClassOverview {
    std::vector<Achievement> pupils; ///< by class and name
    std::vector<std::string> classes;
    std::optional<std::string> chosen_class; ///< none for all of them

    bool shows(const Achievement& pupil) const;
};

struct ClassRule {
    const Rule* rule = nullptr;
    int pupils = 0;
    int mistakes = 0;
};

/// Of the pupils on show: first the rules that the most of them break.
std::vector<ClassRule> rules_broken_by(const ClassOverview& overview, const RuleBook& book);

/// A page for each of the pupil's latest mistakes, newest first, with the move on the board and why it is wrong.
Lesson mistakes_lesson(const Phrase& pupil, const std::vector<LoggedAttempt>& attempts, const Course& course,
                       const OwnLessons& own, const RuleBook& book);

} // namespace catur

#pragma once

#include "app/library/course.hpp"
#include "lesson/standing.hpp"
#include "store/progress.hpp"

namespace catur {

// Where a learner stands in the course.

/// Where the learner would go on.
struct Recommendation {
    SharedLesson lesson; ///< null only if the course is empty
    std::size_t step = 0;
    bool is_first_start = false;
};

Recommendation recommend(const Course& course, const Progress& progress);

/// Where they left the lesson, or else its first step without stars. `key` is its progress_key().
std::size_t step_to_resume(const Lesson& lesson, const std::string& key, const Progress& progress);

/// Two exercises are enough, since "Play tonight" takes only a few of each lesson.
bool has_learnt(const Course& course, const Progress& progress, std::string_view lesson);

} // namespace catur

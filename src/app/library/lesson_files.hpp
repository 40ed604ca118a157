#pragma once

#include "app/library/course.hpp"
#include "lesson/read/read_lesson.hpp"
#include "play/game_rules.hpp"

#include <filesystem>

namespace catur {

struct LessonFile : LessonReading {
    SharedRules game;              ///< if it is a mini-game
    std::vector<Section> sections; ///< as they are written, if it is a lesson script
};

/// Reads and proves a .lesson file, whose homework sections borrow from `course`. A PGN file is read as a study,
/// and a mini-game as the lesson that presents it.
LessonFile check_lesson_file(const std::filesystem::path& path, Standard standard, const Course& course);

} // namespace catur

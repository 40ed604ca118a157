#pragma once

#include "app/library/course.hpp"
#include "lesson/read/read_lesson.hpp"
#include "play/game_rules.hpp"

#include <filesystem>

namespace catur {

/// Tells whether two files are one lesson, perhaps edited, whatever they are called.
struct LessonIdentity {
    std::string name;
    std::string digest;             ///< of the file's bytes
    std::vector<std::string> steps; ///< none for a study, whose steps are only numbered

    /// Where a person chose the name, another may have chosen it too, so they must also share a step.
    bool is_same_lesson(const LessonIdentity& other) const;
};

struct LessonFile : LessonReading {
    SharedRules game;              ///< if it is a mini-game
    std::vector<Section> sections; ///< as they are written, if it is a lesson script
    LessonIdentity identity;
};

/// Reads a .lesson file, whose homework sections borrow from `course`. A PGN file is read as a study,
/// and a mini-game as the lesson that presents it.
LessonFile read_lesson_file(const std::filesystem::path& path, Standard standard, const Course& course);
/// The same, and proves it.
LessonFile check_lesson_file(const std::filesystem::path& path, Standard standard, const Course& course);

} // namespace catur

#pragma once

#include "app/library/course.hpp"
#include "exercises/import_options.hpp"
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
    std::vector<Problem> left_out; ///< the bad exercises of a teacher's file, which do not stop the rest

    /// Its problems; or if it has none, what was left out and the remarks.
    std::vector<Problem> to_tell() const;
    /// The step's section, if it is a task that is still to be proved; otherwise null.
    const Section* unproved(const Step& step) const;
};

struct LessonReadingRules {
    const Course& course;              ///< that homework borrows from
    std::filesystem::path data_folder; ///< where the imported puzzles are
    Standard standard = Standard::teacher;
    ImportOptions import;
    std::size_t most_imported = most_steps;
};

/// Reads a .lesson file; a mini-game, as the lesson that presents it; or any other file of exercises or games.
LessonFile read_lesson_file(const std::filesystem::path& path, const LessonReadingRules& rules);
/// The same, and proves it.
LessonFile check_lesson_file(const std::filesystem::path& path, const LessonReadingRules& rules);
LessonFile read_lesson_text(const std::string& bytes, const LessonReadingRules& rules);

/// Its sections, whatever kind of file it is.
Result<Script, Phrase> script_of_lesson_file(const std::filesystem::path& path);

} // namespace catur

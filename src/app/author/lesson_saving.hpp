#pragma once

#include "app/library/library.hpp"
#include "base/files.hpp"

namespace catur {

struct NewLessonFile {
    std::filesystem::path path;
    std::string title;
};

/// In the lesson folder, under a title that no lesson there has yet, so that people can tell them apart.
NewLessonFile new_lesson_file(const OwnLessons& own, const std::string& title);

/// The file as it is now, which an editor may have changed. The error names the file.
Result<std::string, Phrase> lesson_text(const OwnLessons& own, const std::filesystem::path& file);

/// Writes it, and reads it back as one of the user's lessons. If it cannot be written, says why.
Phrase save_lesson(Library& library, const std::filesystem::path& file, std::string_view text, IfThere if_there);

} // namespace catur

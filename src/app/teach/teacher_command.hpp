#pragma once

#include "classroom/lesson_writer.hpp"
#include "practice/theme.hpp"

#include <filesystem>

namespace catur {

/// What a teacher presents or prints: a lesson of the course by name, a theme, or a lesson file.
using Material = std::variant<std::string, Theme, std::filesystem::path>;

namespace command {

struct Present {
    Material material;
};
/// Whatever lesson, puzzle or position is on show.
struct PresentThis {};
struct StopPresenting {};
/// Puts the position on show on the teacher's board.
struct TakeToBoard {};
struct NewBoard {};
struct ShelfPosition {
    std::string rule;
};
/// A FEN, or games in PGN.
struct PasteToBoard {
    std::string text;
};
struct SearchGames {
    std::string query;
};
struct OpenGame {
    std::size_t index = 0;
};
/// Reads the listed games again, with that language's piece letters.
struct RereadGames {
    std::string language;
};

/// A step that write_step() has made, for that file or else for a new lesson with that title.
struct AddStep {
    std::string step;
    std::filesystem::path file;
    std::string title;
};
struct RemoveStep {
    std::filesystem::path file;
    int line = 0;
};
struct SetHomework {
    Homework homework;
};
struct ForgetLesson {
    std::filesystem::path file;
};

struct ChooseClass {
    std::optional<std::string> school_class;
};
struct ShowPupil {
    std::string id;
};

/// Each of these offers a file to save.
struct Export {
    enum class Kind : std::uint8_t { pgn, svg, png, term_plan, own_results, all_results, class_csv };
    Kind kind = Kind::pgn;
};
struct ExportWorksheet {
    Material material;
};
struct ExportLesson {
    std::filesystem::path file;
};

} // namespace command

using TeachingCommand =
    std::variant<command::Present, command::PresentThis, command::StopPresenting, command::TakeToBoard,
                 command::NewBoard, command::ShelfPosition, command::PasteToBoard, command::SearchGames,
                 command::OpenGame, command::RereadGames>;
using AuthorCommand =
    std::variant<command::AddStep, command::RemoveStep, command::SetHomework, command::ForgetLesson>;
using ClassCommand = std::variant<command::ChooseClass, command::ShowPupil>;
using ExportCommand = std::variant<command::Export, command::ExportWorksheet, command::ExportLesson>;

} // namespace catur

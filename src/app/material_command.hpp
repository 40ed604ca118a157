#pragma once

#include "app/library/material.hpp"
#include "app/paper/sheet_order.hpp"
#include "classroom/homework.hpp"
#include "classroom/step_words.hpp"
#include "exercises/import_options.hpp"

#include <variant>

// The commands with which a teacher prepares material: lessons, imported files and worksheets.

namespace catur {

namespace command {

// Writing lessons
/// Proves the board as that kind of step, of step_recipes().
struct TryStep {
    std::size_t recipe = 0;
};
/// The board as a step, for that file or else for a new lesson with that title.
struct AddStep {
    std::size_t recipe = 0;
    std::string words;
    std::filesystem::path file;
    std::string title;
};
/// These three open the editor.
struct NewLesson {
    std::string title;
};
struct EditLesson {
    std::filesystem::path file;
};
/// On a copy of a built-in lesson.
struct AdaptLesson {
    std::string name;
};
struct SetHomework {
    Homework homework;
};
struct ForgetLesson {
    std::filesystem::path file;
};

struct ForgetCollection {
    std::string title;
};

// In the editor. Steps are counted from 0.
/// It changes places with its neighbour.
struct MoveStep {
    std::size_t at = 0;
    std::size_t to = 0;
};
struct CopyStep {
    std::size_t at = 0;
};
struct RemoveStep {
    std::size_t at = 0;
};
// The file may change while a dialog is open, so `was` has the step as write_section() gave it then.
struct Reword {
    std::optional<std::size_t> at;  ///< none for the lesson's title
    std::vector<std::string> texts; ///< one for each of wordings_of()
    std::string was;
};
struct WriteQuiz {
    std::optional<std::size_t> at; ///< none for a new one
    QuizText quiz;
    std::string was;
};
struct SetGoal {
    std::size_t at = 0;
    std::size_t recipe = 0;
    bool only_tries = false;
    std::string was;
};
/// Goes to the teacher's board, to change that step or to make a new one by that recipe.
struct EditOnBoard {
    std::optional<std::size_t> at;
    std::size_t recipe = 0;
};
/// Comes back with it. Only a new step takes a recipe and words.
struct UseBoard {
    std::size_t recipe = 0;
    std::string words;
};
struct TryAsPupil {
    std::size_t at = 0;
};
struct UndoEdit {
    bool redoes = false;
};

// A teacher's own file
struct PreviewImport {
    std::string name; ///< for a title, if it has none
    std::string text;
    std::filesystem::path file; ///< if it comes from one
    ImportOptions options;
};
struct ReadImportAs {
    ImportOptions options;
};
struct RenameImport {
    std::string title;
};
struct ListImportedGames {};
/// Keeps it as a lesson or a collection, and goes on to that use of it.
struct UseImport {
    enum class Use : std::uint8_t { practise, present, worksheet, homework, edit, keep };
    Use use = Use::practise;
    bool is_unseen = false; ///< no preview was shown, so the file's problems are still to be told
};

// Worksheets
/// Opens the preview.
struct OrderWorksheet {
    Material material;
};
struct ChangeWorksheet {
    SheetOrder order;
};
/// These two offer the file: of the preview, or with none.
struct SaveWorksheet {};
struct ExportWorksheet {
    std::vector<std::string> names; ///< of further sources: lessons, themes, files or collections
    SheetOrder order;
    ImportOptions reading;
};

} // namespace command

using AuthorCommand =
    std::variant<command::TryStep, command::AddStep, command::NewLesson, command::EditLesson, command::AdaptLesson,
                 command::SetHomework, command::ForgetLesson, command::ForgetCollection>;
using EditingCommand =
    std::variant<command::MoveStep, command::CopyStep, command::RemoveStep, command::Reword, command::WriteQuiz,
                 command::SetGoal, command::EditOnBoard, command::UseBoard, command::TryAsPupil, command::UndoEdit>;
using ImportCommand = std::variant<command::PreviewImport, command::ReadImportAs, command::RenameImport,
                                   command::ListImportedGames, command::UseImport>;
using WorksheetCommand = std::variant<command::OrderWorksheet, command::ChangeWorksheet, command::SaveWorksheet,
                                      command::ExportWorksheet>;

} // namespace catur

#pragma once

#include "base/phrase.hpp"

#include <filesystem>
#include <functional>
#include <optional>

namespace catur {

enum class FileKind : std::uint8_t { puzzles, games, lessons, results, backup, class_list };

/// The app wants a file chosen. The front end answers with OpenFiles, SaveFile, FileSaved or CancelFile.
struct FileRequest {
    enum class Results : std::uint8_t { none, own, everybodys };

    Phrase title;
    std::vector<std::string> endings; ///< such as ".pgn"; a saved file gets the first. With none, any file will do
    std::string name;                 ///< to suggest for saving
    std::string bytes;                ///< to save
    std::optional<FileKind> kind;     ///< to open
    std::filesystem::path folder;     ///< to start in
    Results results = Results::none;  ///< that the bytes hold
    std::function<void()> on_saved;   ///< if it has one

    bool saves() const { return !kind; }
    bool takes_folder() const { return kind == FileKind::results; }
};

} // namespace catur

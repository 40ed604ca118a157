#pragma once

#include "base/phrase.hpp"

#include <filesystem>

namespace catur {

/// The app wants a file chosen. The front end answers with OpenFiles, SaveFile, FileSaved or CancelFile.
struct FileRequest {
    Phrase title;
    std::vector<std::string> endings; ///< such as ".pgn"; a saved file gets the first
    std::string name;                 ///< to suggest; empty when a file is to be opened
    std::string bytes;                ///< to save
    std::filesystem::path folder;     ///< to start in
    bool takes_folder = false;

    bool saves() const { return !name.empty(); }
};

} // namespace catur

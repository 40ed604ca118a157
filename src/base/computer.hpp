#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace catur {

// What differs from one operating system to the next. All text is UTF-8.

/// An environment variable that is set and not empty.
std::optional<std::string> environment(const char* name);

/// The user's language as the system names it, such as "id_ID.UTF-8" or "id-ID"; empty if it does not say.
std::string system_locale();

/// From the root, and without "." and "..". The standard library's own way spoils Windows' \\server\share.
std::filesystem::path full_path(const std::filesystem::path& path);
/// The same for a path that a user has typed while in `folder`.
std::filesystem::path full_path(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Where this computer keeps a user's data for Catur.
std::filesystem::path usual_data_folder();

struct UsualFolder {
    std::string name; ///< "home", "documents", "downloads", "drives", or a drive such as "E:"
    std::filesystem::path path;
};

/// Those that this computer has. The first is the one to start in.
std::vector<UsualFolder> usual_folders();

} // namespace catur

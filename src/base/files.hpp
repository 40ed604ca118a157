#pragma once

#include "base/phrase.hpp"
#include "base/result.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace catur {

/// In any letter case. With no endings to choose from, every name has one.
bool has_ending(std::string_view name, const std::vector<std::string>& endings);

/// Empty if the file can be opened for reading.
Phrase why_unreadable(const std::filesystem::path& path);

/// The file's bytes, unless it cannot be read or is longer than `most_bytes`.
Result<std::string, Phrase> read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// The files below `folder` that have one of `endings` in any letter case, in order of name.
std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder,
                                               const std::vector<std::string>& endings);

/// With those above it. A failure shows when something is written there.
void make_folders(const std::filesystem::path& folder);

/// A hidden name beside `file`, to write under until all is there.
std::filesystem::path draft_of(const std::filesystem::path& file);
bool is_draft(const std::filesystem::path& file);

enum class IfThere : std::uint8_t { refuse, replace };

/// Leaves the whole file or no change at all. Returns why it could not be written; empty if it was.
Phrase write_file(const std::filesystem::path& path, std::string_view bytes, IfThere if_there);

struct FolderEntry {
    std::string name;
    bool is_folder = false;
};

/// Its folders, and then its files with one of `endings`, by name. Hidden ones are left out.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder, const std::vector<std::string>& endings);
} // namespace catur

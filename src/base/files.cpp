#include "base/files.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <random>

namespace catur {

namespace fs = std::filesystem;

bool has_ending(std::string_view name, const std::vector<std::string>& endings) {
    const std::string lowered = lower(name);
    return endings.empty() || any_of(endings, [&](const std::string& ending) { return lowered.ends_with(ending); });
}

Phrase why_unreadable(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found)
        return say("file.missing");
    if (fs::is_directory(status))
        return say("file.folder");
    // Opening a pipe twice would lose its writer.
    return fs::is_fifo(status) || std::ifstream(path) ? Phrase() : say("file.unreadable");
}

Result<std::string, Phrase> read_file(const fs::path& path, std::size_t most_bytes) {
    if (Phrase why = why_unreadable(path); !why.empty())
        return why;
    std::ifstream file(path, std::ios::binary);

    const auto too_large = [&] {
        constexpr std::size_t mebibyte = std::size_t{1024} * 1024;
        return most_bytes > mebibyte
                   ? say("file.too-large.mib").with("most", static_cast<int>(most_bytes / mebibyte))
                   : say("file.too-large").with("most", static_cast<int>(most_bytes / 1024));
    };
    std::error_code has_no_size;
    const std::uintmax_t size = fs::file_size(path, has_no_size);
    if (!has_no_size && size > most_bytes)
        return too_large();
    // Read in pieces, because a pipe or a device has no size to ask for.
    std::string bytes;
    bytes.reserve(has_no_size ? 0 : static_cast<std::size_t>(size));
    std::array<char, 16384> piece{};
    while (file.read(piece.data(), piece.size()) || file.gcount() > 0) {
        bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > most_bytes)
            return too_large();
    }
    if (file.bad())
        return say("file.unreadable");
    return bytes;
}

std::vector<fs::path> files_below(const fs::path& folder, const std::vector<std::string>& endings) {
    std::vector<fs::path> files;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        // Hidden files are editors' locks and macOS's "._" twins.
        const std::string name = entry->path().filename().string();
        if (has_ending(name, endings) && !name.starts_with('.') && !name.starts_with("~$"))
            files.push_back(entry->path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

void make_folders(const fs::path& folder) {
    // create_directories() gives up at Windows' \\server, which is no folder.
    std::error_code error;
    fs::create_directory(folder, error);
    if (error && folder.has_relative_path()) {
        make_folders(folder.parent_path());
        fs::create_directory(folder, error);
    }
}

fs::path draft_of(const fs::path& file) {
    return file.parent_path() / (".catur-" + std::to_string(std::random_device()()));
}

bool is_draft(const fs::path& file) {
    return file.filename().string().starts_with(".catur-");
}

Phrase write_file(const fs::path& path, std::string_view bytes, IfThere if_there) {
    std::error_code error;
    if (fs::is_directory(path, error))
        return say("file.folder");
    if (if_there == IfThere::refuse && fs::exists(path, error))
        return say("file.exists");
    if (!path.parent_path().empty() && !fs::is_directory(path.parent_path(), error))
        return say("file.no-folder");
    const fs::path draft = draft_of(path);
    std::ofstream file(draft, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (file)
        fs::rename(draft, path, error);
    if (file && !error)
        return {};
    fs::remove(draft, error);
    return say("file.unwritable");
}

std::vector<FolderEntry> list_folder(const fs::path& folder, const std::vector<std::string>& endings) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code ignored;
        const FolderEntry found{entry->path().filename().string(), entry->is_directory(ignored)};

        if (!found.name.starts_with('.') && (found.is_folder || has_ending(found.name, endings)))
            entries.push_back(found);
    }
    std::sort(entries.begin(), entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
        return std::pair(!a.is_folder, lower(a.name)) < std::pair(!b.is_folder, lower(b.name));
    });
    return entries;
}

} // namespace catur

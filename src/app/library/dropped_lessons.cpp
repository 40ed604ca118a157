#include "app/library/dropped_lessons.hpp"

#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace catur {

namespace fs = std::filesystem;

std::vector<fs::path> DroppedLessons::paths() const {
    const std::vector<std::string> lines = split(store_.memo("dropped-lessons").value_or(""), "\n");
    return {lines.begin(), lines.end()};
}

void DroppedLessons::save(const std::vector<fs::path>& paths) {
    std::string lines;
    for (const fs::path& path : paths)
        lines += (lines.empty() ? "" : "\n") + path.string();
    store_.set_memo("dropped-lessons", lines);
}

fs::path DroppedLessons::copy_of(const fs::path& path) const {
    return store_.folder() / "dropped" / std::to_string(fingerprint(path.string())) / path.filename();
}

void DroppedLessons::add(const fs::path& path) {
    std::vector<fs::path> all = paths();
    if (!contains(all, path))
        all.push_back(path);
    save(all);
}

void DroppedLessons::remove(const fs::path& path) {
    std::vector<fs::path> all = paths();
    if (std::erase(all, path) > 0)
        save(all);
    std::error_code ignored;
    fs::remove(copy_of(path), ignored);
}

void DroppedLessons::keep_copy(const fs::path& path, std::string_view bytes) {
    store_.make_folder(copy_of(path).parent_path());
    write_file(copy_of(path), bytes, IfThere::replace);
}

fs::path DroppedLessons::detach_copy(const fs::path& path, std::string_view bytes) {
    fs::path own =
        path.parent_path() / (path.stem().string() + "-" + digest(bytes).substr(0, 8) + path.extension().string());
    keep_copy(own, bytes);
    add(own);
    return own;
}

} // namespace catur

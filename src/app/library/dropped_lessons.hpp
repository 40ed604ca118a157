#pragma once

#include "store/store.hpp"

namespace catur {

/// The lesson files that were opened from outside the data folder. Each is read where it lies, so that saving it
/// reloads it, and a copy is kept for when its USB stick has gone.
class DroppedLessons {
public:
    explicit DroppedLessons(Store& store) : store_(store) {}

    std::vector<std::filesystem::path> paths() const;
    std::filesystem::path copy_of(const std::filesystem::path& path) const;

    void add(const std::filesystem::path& path);
    /// With its copy. The file itself is left as it is.
    void remove(const std::filesystem::path& path);
    void keep_copy(const std::filesystem::path& path, std::string_view bytes);
    /// Lists the copy under a path of its own, because its file has become another lesson. Returns that path.
    std::filesystem::path detach_copy(const std::filesystem::path& path, std::string_view bytes);

private:
    void save(const std::vector<std::filesystem::path>& paths);

    Store& store_;
};

} // namespace catur

#pragma once

#include <filesystem>
#include <fstream>
#include <random>

namespace catur::test {

/// A folder that goes when its owner does.
class TempFolder {
public:
    TempFolder() { std::filesystem::create_directories(path_); }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view bytes) const {
        std::ofstream(path_ / name, std::ios::binary) << bytes;
        return (path_ / name).string();
    }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("catur-test-" + std::to_string(std::random_device()()));
};

} // namespace catur::test

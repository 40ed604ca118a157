#pragma once

#include "support/support.hpp"

#include <sys/resource.h>

namespace catur::test {

// What happens to a school's computers.

/// While it lives, no file can grow, as on a full disk.
class FullDisk {
public:
    FullDisk();
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// While it lives, nobody else can read or write that folder's progress.
class LockedFile {
public:
    explicit LockedFile(const std::filesystem::path& folder);

private:
    Database holder_;
};

/// While it lives, the folder is somewhere else.
class VanishedFolder {
public:
    explicit VanishedFolder(std::filesystem::path folder);
    VanishedFolder(const VanishedFolder&) = delete;
    VanishedFolder& operator=(const VanishedFolder&) = delete;
    ~VanishedFolder();

private:
    std::filesystem::path folder_;
};

/// Of that folder's progress file.
std::size_t page_count(const std::filesystem::path& folder);
/// Fills it with zeros. The first is page 0.
void damage_page(const std::filesystem::path& folder, std::size_t page);
void clone_folder(const std::filesystem::path& from, const std::filesystem::path& to);

/// In the first lesson, which it opens if need be: one forbidden move, which is one attempt.
void make_a_mistake(App& app);
/// Opens the files, and does all the work that follows.
void take_in(App& app, const std::vector<std::filesystem::path>& files);
/// The bytes of the file that the command offers.
std::string exported(App& app, command::Export::Kind kind);
/// "name/class:attempts" of each pupil, as the folder has them now.
std::string pupils_in(const std::filesystem::path& folder);
std::string warnings_of(const App& app);

} // namespace catur::test

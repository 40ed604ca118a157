#include "support/mishaps.hpp"

#include "base/text.hpp"

#include <csignal>

namespace catur::test {

FullDisk::FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit none{0, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
}

FullDisk::~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
}

LockedFile::LockedFile(const std::filesystem::path& folder) : holder_(folder / Store::file_name) {
    holder_.run("BEGIN EXCLUSIVE");
}

VanishedFolder::VanishedFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::filesystem::rename(folder_, folder_.string() + "-away");
}

VanishedFolder::~VanishedFolder() {
    std::error_code error;
    std::filesystem::rename(folder_.string() + "-away", folder_, error);
    CHECK_MESSAGE(!error, "another folder has taken its place");
}

std::size_t page_count(const std::filesystem::path& folder) {
    return std::filesystem::file_size(folder / Store::file_name) / 4096;
}

void damage_page(const std::filesystem::path& folder, std::size_t page) {
    std::fstream file(folder / Store::file_name, std::ios::binary | std::ios::in | std::ios::out);
    file.seekp(static_cast<std::streamoff>(page * 4096));
    file << std::string(4096, '\0');
}

void clone_folder(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::filesystem::copy(from, to, std::filesystem::copy_options::recursive);
}

void make_a_mistake(App& app) {
    if (app.screen() != Screen::lesson)
        app.run(command::StartLesson{"rook"});
    REQUIRE(app.run(Action(action::Type{"d2e3"})).is_done());
}

void take_in(App& app, const std::vector<std::filesystem::path>& files) {
    app.run(command::OpenFiles{files});
    finish_work(app);
}

std::string exported(App& app, command::Export::Kind kind) {
    app.run(command::Export{kind});
    std::string bytes = app.file_request().value().bytes;
    app.run(command::FileSaved{});
    return bytes;
}

std::string pupils_in(const std::filesystem::path& folder) {
    Store store(folder);
    std::vector<std::string> pupils;
    for (const Profile& profile : profiles_in(store))
        pupils.push_back(profile.name + (profile.school_class.empty() ? "" : "/" + profile.school_class) + ":" +
                         std::to_string(attempts_of(store, profile.id).size()));
    return join(pupils, " ");
}

std::string warnings_of(const App& app) {
    return english(Phrase::sentences(app.warnings()));
}

} // namespace catur::test

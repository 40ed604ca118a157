#include "base/computer.hpp"

#include <cstdlib>

namespace catur {

namespace fs = std::filesystem;

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0')
        return std::nullopt;
    return value;
}

std::string system_locale() {
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"})
        if (const auto locale = environment(variable))
            return *locale;
    return {};
}

fs::path full_path(const fs::path& path) {
    std::error_code ignored; // what is wrong with the path is said when it is used
    return fs::absolute(path, ignored).lexically_normal();
}

fs::path full_path(const fs::path& path, const fs::path& folder) {
    return full_path(folder / path);
}

fs::path usual_data_folder() {
    if (const auto data = environment("XDG_DATA_HOME"); data && fs::path(*data).is_absolute())
        return fs::path(*data) / "catur";
    return fs::path(environment("HOME").value_or(".")) / ".local" / "share" / "catur";
}

std::vector<UsualFolder> usual_folders() {
    const fs::path home = environment("HOME").value_or("/");
    std::vector<UsualFolder> found;
    for (const UsualFolder& folder : {UsualFolder{"home", home},
                                      {"documents", home / "Documents"},
                                      {"documents", home / "Dokumen"},
                                      {"downloads", home / "Downloads"},
                                      {"downloads", home / "Unduhan"},
                                      {"drives", "/media"}})
        if (std::error_code ignored;
            fs::is_directory(folder.path, ignored) && (found.empty() || found.back().name != folder.name))
            found.push_back(folder);
    return found;
}

} // namespace catur

#include "base/computer.hpp"

#include "base/windows/wide.hpp"

#include <shlobj.h>

#include <array>

namespace catur {

namespace fs = std::filesystem;

namespace {

/// Empty if Windows has none.
fs::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* text = nullptr;
    fs::path folder = SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &text)) ? text : L"";
    CoTaskMemFree(text);
    return folder;
}

} // namespace

std::optional<std::string> environment(const char* name) {
    const wchar_t* value = _wgetenv(widened(name).c_str());
    if (value == nullptr || *value == L'\0')
        return std::nullopt;
    return narrowed(value);
}

std::string system_locale() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), name.size(), 0);
    return narrowed(name.data());
}

fs::path full_path(const fs::path& path) {
    std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    return full;
}

fs::path full_path(const fs::path& path, const fs::path& folder) {
    const bool is_on_server = path.native().starts_with(L"\\\\") || path.native().starts_with(L"//");
    return full_path(is_on_server ? path : folder / path);
}

fs::path usual_data_folder() {
    fs::path beside = program_path().parent_path() / "catur-data";
    const fs::path roaming = known_folder(FOLDERID_RoamingAppData);
    if (std::error_code ignored; fs::is_directory(beside, ignored) || roaming.empty())
        return beside;
    return roaming / "Catur";
}

std::vector<UsualFolder> usual_folders() {
    std::vector<UsualFolder> found{{"documents", known_folder(FOLDERID_Documents)},
                                   {"downloads", known_folder(FOLDERID_Downloads)},
                                   {"desktop", known_folder(FOLDERID_Desktop)}};
    std::erase_if(found, [](const UsualFolder& folder) { return folder.path.empty(); });
    const DWORD drives = GetLogicalDrives();
    for (char letter = 'Z'; letter >= 'C'; --letter)
        if ((drives >> (letter - 'A') & 1) != 0)
            found.push_back({{letter, ':'}, std::string{letter, ':', '\\'}});
    return found;
}

} // namespace catur

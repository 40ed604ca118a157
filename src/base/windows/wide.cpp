#include "base/windows/wide.hpp"

#include <windows.h>

namespace catur {

std::wstring widened(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size goes with it
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string narrowed(std::wstring_view text) {
    std::string narrow(3 * text.size(), '\0');
    narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), narrow.data(),
                                      static_cast<int>(narrow.size()), nullptr, nullptr));
    return narrow;
}

std::filesystem::path program_path() {
    constexpr DWORD longest_path = 32768;
    std::wstring path(longest_path, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
    // On a server, the path may come in its long form, of which Wine drops the start.
    for (const std::wstring_view start : {LR"(\\?\UNC\)", LR"(UNC\)"})
        if (path.starts_with(start))
            path.replace(0, start.size(), LR"(\\)");
    return path;
}

} // namespace catur

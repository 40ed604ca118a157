#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace catur {

// Between our UTF-8 and the UTF-16 of Windows. What is not valid becomes U+FFFD.

std::wstring widened(std::string_view text);
std::string narrowed(std::wstring_view text);

/// The file that is running.
std::filesystem::path program_path();

} // namespace catur

#pragma once

#include <string>

namespace catur {

/// Whether the window's font can draw it. Lessons are held to that.
bool has_glyph(char32_t point);

/// Another program's text with figurines as letters, and without the emoji and whatever else cannot be drawn.
std::string drawable(std::string_view text);

} // namespace catur

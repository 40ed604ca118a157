#include "language/glyphs.hpp"

#include "base/text.hpp"
#include "raster/glyph_cache.hpp"

namespace catur {

bool has_glyph(char32_t point) {
    static GlyphCache font;
    return !is_control(point) && font.has(point, Weight::regular) && font.has(point, Weight::bold);
}

std::string drawable(std::string_view text) {
    constexpr std::u32string_view figurines = U"KQRBNP";
    std::u32string points;
    for (const char32_t point : code_points(plain_spaces(text))) {
        if (point >= U'♔' && point <= U'♟')
            points += figurines[(point - U'♔') % 6];
        else if (has_glyph(point) || point == U'\n')
            points += point;
    }
    return std::string(trim(to_utf8(points)));
}

} // namespace catur

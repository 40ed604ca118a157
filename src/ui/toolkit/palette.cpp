#include "ui/toolkit/palette.hpp"

namespace catur {

namespace {

constexpr Palette light_palette{
    .page = rgb(0xf6f1e7),
    .card = rgb(0xffffff),
    .line = rgb(0xe4dccb),
    .strong_line = rgb(0xcfc4ad),
    .track = rgb(0xe4dccb),
    .ink = rgb(0x2a2420),
    .quiet_ink = rgb(0x6b6258),
    .faint_ink = rgb(0x82796c),
    .go = rgb(0x0f766e),
    .go_hovered = rgb(0x0b5d57),
    .go_light = rgb(0x7cc4bd),
    .go_wash = rgb(0xe3f3ef),
    .refused = rgb(0xc2410c),
    .refused_wash = rgb(0xfdeee4),
    .hint = rgb(0x1d5fb4),
    .hint_wash = rgb(0xe8f0fb),
    .board = {rgb(0xf0dfc0), rgb(0xb88b62), rgb(0x4a3728), rgb(0x0f766e), rgb(0xc2410c), rgb(0x1d5fb4),
              rgb(0xdc2626), rgb(0xf5d442)},
};

constexpr Palette dark_palette{
    .page = rgb(0x1b1917),
    .card = rgb(0x292522),
    .line = rgb(0x403a34),
    .strong_line = rgb(0x5c544a),
    .track = rgb(0x38332e),
    .ink = rgb(0xf3ede2),
    .quiet_ink = rgb(0xb9b0a2),
    .faint_ink = rgb(0x948b7e),
    .go = rgb(0x62c3b7),
    .go_hovered = rgb(0x8adbd0),
    .go_light = rgb(0x27665f),
    .go_wash = rgb(0x1b3431),
    .refused = rgb(0xfb9a68),
    .refused_wash = rgb(0x3b2418),
    .hint = rgb(0x8db9f5),
    .hint_wash = rgb(0x1d2b3f),
    .board = {rgb(0xdfcdac), rgb(0xaa8059), rgb(0x4a3728), rgb(0x0b625b), rgb(0xb23a08), rgb(0x17519c),
              rgb(0xdc2626), rgb(0xf5d442)},
    .is_dark = true,
};

constexpr Palette contrast_palette{
    .page = rgb(0xffffff),
    .card = rgb(0xffffff),
    .line = rgb(0x000000),
    .strong_line = rgb(0x000000),
    .track = rgb(0xd4d4d4),
    .ink = rgb(0x000000),
    .quiet_ink = rgb(0x1f1f1f),
    .faint_ink = rgb(0x595959),
    .go = rgb(0x004d46),
    .go_hovered = rgb(0x002b27),
    .go_light = rgb(0x7cc4bd),
    .go_wash = rgb(0xe3f7f2),
    .refused = rgb(0x8f2600),
    .refused_wash = rgb(0xfff1e8),
    .hint = rgb(0x003a8c),
    .hint_wash = rgb(0xecf3ff),
    .board = {rgb(0xffffff), rgb(0x9fadbb), rgb(0x000000), rgb(0x00403a), rgb(0x8f1d00), rgb(0x002f80),
              rgb(0xd00000), rgb(0xffd900)},
};

} // namespace

const Palette& palette_of(Appearance appearance) {
    switch (appearance) {
    case Appearance::dark: return dark_palette;
    case Appearance::contrast: return contrast_palette;
    default: return light_palette;
    }
}

} // namespace catur

#pragma once

#include "app/settings.hpp"

#include <cstdint>

namespace catur {

/// Red in the lowest byte and alpha in the highest, as Dear ImGui has it.
using Colour = std::uint32_t;

constexpr Colour rgb(std::uint32_t hex) {
    return 0xFF000000U | (hex & 0xFFU) << 16 | (hex & 0xFF00U) | hex >> 16;
}

constexpr Colour faded(Colour colour, float opacity) {
    return (colour & 0xFFFFFFU) | static_cast<std::uint32_t>(static_cast<float>(colour >> 24) * opacity) << 24;
}

/// The board stays light enough for the black pieces in every theme, so its marks have colours of their own.
struct BoardColours {
    Colour light_square, dark_square, frame;
    Colour go, refused, hint, check, last_move;
};

/// The colours of one theme. `card` is also the colour of words on `go`, `ink` and `refused`.
struct Palette {
    Colour page, card;
    Colour line, strong_line;
    Colour track; ///< the empty part of a meter, and whatever is switched off
    Colour ink, quiet_ink, faint_ink;
    Colour go, go_hovered, go_light, go_wash;
    Colour refused, refused_wash;
    Colour hint, hint_wash;
    BoardColours board;
    bool is_dark = false;
};

const Palette& palette_of(Appearance appearance);

// The same in every theme.
inline constexpr Colour pure_white = rgb(0xffffff);
inline constexpr Colour shade = rgb(0x14110f);
inline constexpr Colour gold = rgb(0xe0a100);
inline constexpr Colour bright_gold = rgb(0xffc82c);
inline constexpr Colour gold_edge = rgb(0x7a5200);

} // namespace catur

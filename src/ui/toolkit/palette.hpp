#pragma once

#include "app/profiles/settings.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace catur {

/// Red in the lowest byte and alpha in the highest, as Dear ImGui has it.
using Rgba = std::uint32_t;

constexpr Rgba rgb(std::uint32_t hex) {
    return 0xFF000000U | (hex & 0xFFU) << 16 | (hex & 0xFF00U) | hex >> 16;
}

constexpr Rgba faded(Rgba colour, float opacity) {
    return (colour & 0xFFFFFFU) | static_cast<std::uint32_t>(static_cast<float>(colour >> 24) * opacity) << 24;
}

/// The board stays light enough for the black pieces in every appearance, so its marks have colours of their own.
struct BoardColours {
    Rgba light_square, dark_square, frame;
    Rgba go, refused, hint, check, last_move;
};

/// The colours of one appearance. `card` is also the colour of words on `go`, `ink` and `refused`.
struct Palette {
    Rgba page, card;
    Rgba line, strong_line;
    Rgba track; ///< the empty part of a meter, and whatever is switched off
    Rgba ink, quiet_ink, faint_ink;
    Rgba go, go_hovered, go_light, go_wash;
    Rgba refused, refused_wash;
    Rgba hint, hint_wash;
    BoardColours board;
    bool is_dark = false;
};

const Palette& palette_of(Appearance appearance);

// The same in every appearance.
inline constexpr Rgba pure_white = rgb(0xffffff);
inline constexpr Rgba shade = rgb(0x14110f);
inline constexpr Rgba gold = rgb(0xe0a100);
inline constexpr Rgba bright_gold = rgb(0xffc82c);
inline constexpr Rgba gold_edge = rgb(0x7a5200);

/// For telling apart profiles, choices or teams, under white words.
constexpr Rgba group_colour(std::size_t number) {
    constexpr std::array colours{rgb(0x1d5fb4), rgb(0x7a3fa0), rgb(0xa8480f),
                                 rgb(0xa3285a), rgb(0x4d6b12), rgb(0x0f766e)};
    return colours[number % colours.size()];
}

} // namespace catur

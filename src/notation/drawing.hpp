#pragma once

#include "rules/square.hpp"

#include <array>
#include <string>
#include <vector>

namespace catur {

/// An arrow or a mark that somebody has drawn on the board.
struct Drawing {
    enum class Ink : std::uint8_t { green, red, blue, yellow };
    enum class Form : std::uint8_t { arrow, ring, box, cross, star };

    Square from;
    Square to; ///< the same as `from`, unless it is an arrow
    Ink ink = Ink::green;
    Form form = Form::arrow;

    friend bool operator==(const Drawing&, const Drawing&) = default;
};

inline constexpr std::array inks{Drawing::Ink::green, Drawing::Ink::red, Drawing::Ink::blue, Drawing::Ink::yellow};

/// As 0xRRGGBB, the same on the screen and on paper.
constexpr std::uint32_t colour_of(Drawing::Ink ink) {
    constexpr std::array<std::uint32_t, 4> colours{0x0f766e, 0xc2410c, 0x1d5fb4, 0xf2b200};
    return colours[static_cast<std::size_t>(ink)];
}

/// Where the strokes of an arrow or a ring begin and end along its `length`, in squares. Green is unbroken, red has
/// dashes, blue dashes and dots, and yellow dots, so that inks differ without their colour.
std::vector<std::pair<float, float>> strokes_of(Drawing::Ink ink, float length);

/// Drawing the same again rubs it out, and another in its place replaces it.
void toggle(std::vector<Drawing>& drawings, const Drawing& drawing);

/// Takes Lichess's and Chess.com's arrows and marks out of a PGN comment. Forms other than a ring are our own
/// [%box], [%cross] and [%star], which other programs pass over.
void take_drawings(std::string& comment, std::vector<Drawing>& drawings);
std::string write_drawings(const std::vector<Drawing>& drawings);

} // namespace catur

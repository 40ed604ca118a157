#pragma once

#include "ui/toolkit/geometry.hpp"
#include "ui/toolkit/palette.hpp"

#include <cstdint>

namespace catur {

/// The pictures of tools. cmake/resources.cmake builds in the same ones.
enum class Icon : std::uint8_t {
    award,
    backspace,
    chevron,
    dice,
    easel,
    folder,
    grid,
    inbox,
    journal,
    lightning,
    lock,
    pencil,
    people,
    person_plus,
    printer,
    stopwatch,
    table,
    trophy
};

void tool_icon(Icon icon, Rect rect, Rgba colour);

} // namespace catur

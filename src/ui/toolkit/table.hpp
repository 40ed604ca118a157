#pragma once

#include "ui/toolkit/gui.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace catur {

/// Rows under headings that stay in view. The first column is always on show, and the others take turns where the
/// page is too narrow for them all.
struct Table {
    struct Column {
        Phrase title;
        float width = 120;               ///< the least, before scaling
        std::function<void(Gui&)> press; ///< in place of sorting
    };

    struct Cell {
        enum class Style : std::uint8_t { plain, quiet, bold, link, good, bad, idle, meter, stars };

        Phrase text;
        Style style = Style::plain;
        int order = 0; ///< to sort by. It is also a meter's percentage, or the number of stars
    };

    std::string name;     ///< its headings are called NAME-1, NAME-2 and so on
    std::string row_name; ///< the same for its rows, in their order before sorting
    std::vector<Column> columns;
    std::size_t rows = 0;
    std::function<Cell(std::size_t row, std::size_t column)> cell;
    std::function<void(Gui&, std::size_t row)> press; ///< if empty, rows cannot be pressed
    bool sorts = true;
};

/// Cuts its room off the top of `rest`, in a page that scrolls.
void draw_table(Gui& gui, Rect& rest, const Table& table);

} // namespace catur

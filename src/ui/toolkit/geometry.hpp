#pragma once

#include <algorithm>
#include <cmath>

namespace catur {

/// In pixels from the window's top left.
struct Point {
    float x = 0;
    float y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
    float length() const { return std::hypot(x, y); }
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Rect around(Point centre, float size) { return {centre.x - size / 2, centre.y - size / 2, size, size}; }

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Point corner() const { return {x, y}; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    bool has(Point point) const { return point.x >= x && point.x < right() && point.y >= y && point.y < bottom(); }

    Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    Rect inset(float all) const { return inset(all, all); }
    /// The same width, and `tall` about the same middle.
    Rect band(float tall) const { return inset(0, (height - tall) / 2); }

    // Each cuts a strip off one side, and then a gap, and returns the strip.
    Rect cut_top(float size, float gap = 0) {
        const Rect strip{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return strip;
    }
    Rect cut_bottom(float size, float gap = 0) {
        const Rect strip{x, bottom() - size, width, size};
        height -= size + gap;
        return strip;
    }
    Rect cut_left(float size, float gap = 0) {
        const Rect strip{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return strip;
    }
    Rect cut_right(float size, float gap = 0) {
        const Rect strip{right() - size, y, size, height};
        width -= size + gap;
        return strip;
    }
};

/// Cells of one size that fill rows from the left.
struct Grid {
    Rect area;
    int columns = 1;
    float cell_height = 0;
    float gap = 0;

    /// As many columns as fit, each at least `narrowest`.
    static Grid fitting(Rect area, float narrowest, float cell_height, float gap) {
        return {area, std::max(1, static_cast<int>((area.width + gap) / (narrowest + gap))), cell_height, gap};
    }

    Rect cell(int index) const {
        const float width = (area.width + gap) / static_cast<float>(columns);
        const int row = index / columns;
        return {std::round(area.x + width * static_cast<float>(index % columns)),
                area.y + (cell_height + gap) * static_cast<float>(row), std::round(width - gap), cell_height};
    }
    float height_of(int cells) const { return cells == 0 ? 0 : cell(cells - 1).bottom() - area.y; }
};

} // namespace catur

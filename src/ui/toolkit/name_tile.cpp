#include "ui/toolkit/name_tile.hpp"

#include "ui/toolkit/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace catur {

bool name_tile(Gui& gui, Rect rect, const NameTile& tile) {
    const float radius = gui.px(9);
    const Palette& colours = gui.colours();
    const Phrase label = tile.is_out ? say("meeting.is-away").with("name", tile.words) : tile.words;
    const Interaction use =
        gui.control({tile.name, Control::Role::option, label, rect, chosen_if(tile.colour.has_value())}, radius);
    if (!canvas::is_in_view(rect))
        return use.pressed;
    Rgba ink = colours.ink;
    if (tile.is_out || tile.colour) {
        canvas::fill(rect, tile.is_out ? colours.track : *tile.colour, radius);
        ink = tile.is_out ? colours.quiet_ink : pure_white;
    } else {
        canvas::card(rect, use.hovered ? colours.go_wash : colours.card, colours.strong_line, radius);
    }
    const Type type{rect.height < gui.px(38) ? 14.0F : 16.0F, tile.is_out ? Weight::regular : Weight::bold};
    const Rect inner = rect.inset(gui.px(4), gui.px(2));
    gui.name_label(tile.words, type, inner, ink, Align::centre);
    if (tile.is_out)
        canvas::fill(
            inner.inset(std::max(inner.width - gui.width_of(tile.words, type), 0.0F) / 2, 0).band(gui.px(1.5F)),
            ink);
    return use.pressed;
}

Grid tile_grid(const Gui& gui, Rect area, int count, float narrowest) {
    Grid grid = Grid::fitting(area, gui.px(narrowest), 0, gui.px(6));
    const int rows = std::max((count + grid.columns - 1) / grid.columns, 1);
    grid.cell_height = std::clamp(std::floor((area.height + grid.gap) / static_cast<float>(rows)) - grid.gap,
                                  gui.px(30), gui.px(54));
    return grid;
}

} // namespace catur

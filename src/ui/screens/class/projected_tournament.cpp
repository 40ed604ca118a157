#include "ui/screens/class/projected_tournament.hpp"

#include "base/lists.hpp"
#include "ui/screens/class/tournament_parts.hpp"
#include "ui/toolkit/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace catur {
namespace {

void standing_row(Gui& gui, Rect rect, const std::vector<Phrase>& cells) {
    const float size = rect.height * 50 / gui.px(100);
    canvas::card(rect, gui.colours().card, gui.colours().line, gui.px(9));
    Rect inner = rect.inset(rect.height / 5, 1);
    gui.name_label(cells[0], {size}, inner.cut_left(rect.height), gui.colours().quiet_ink);
    gui.name_label(say("tournament.in-brackets").with("points", cells[3]), {size * 0.7F},
                   inner.cut_right(rect.height * 1.4F), gui.colours().quiet_ink, Align::right);
    gui.name_label(cells[2], {size, Weight::bold}, inner.cut_right(rect.height * 1.1F), gui.colours().go,
                   Align::right);
    gui.name_label(cells[1], {size, Weight::bold}, inner, gui.colours().ink);
}

/// Rows in columns, as large as they can be in `area`. `shape` is a row's least width, in heights.
void projected_rows(Gui& gui, Rect area, int count, float shape,
                    const std::function<void(Rect, std::size_t)>& draw) {
    const float gap = gui.px(6);
    Grid grid{area, 1, 0, gap};
    for (int columns = 1; columns <= 5; ++columns) {
        const int rows = std::max((count + columns - 1) / columns, 1);
        const float height = std::min(std::max((area.height + gap) / static_cast<float>(rows) - gap, gui.px(32)),
                                      area.width / static_cast<float>(columns) / shape);
        if (height >= grid.cell_height)
            grid = {area, columns, std::floor(std::min(height, gui.px(96))), gap};
        if (grid.cell_height == gui.px(96))
            break;
    }
    const int rows = (count + grid.columns - 1) / grid.columns;
    gui.scrolling("projected", area, grid.height_of(count), [&](Rect page) {
        grid.area = {page.x, page.y, page.width - gui.px(14), page.height};
        for (int at = 0; at < count; ++at)
            if (const Rect rect = grid.cell(at % rows * grid.columns + at / rows); canvas::is_in_view(rect))
                draw(rect.inset(gap, 0), static_cast<std::size_t>(at));
    });
}

} // namespace

void projected_tournament(Gui& gui, const TournamentPlace& place) {
    const Tournament& state = place.tournament()->state;
    const bool shows_standings = place.view() == TournamentView::standings;
    Rect rest = gui.window().inset(gui.px(18), gui.px(12));
    gui.name_label(say("play.listed")
                       .with("first", shows_standings ? place.standings().title : place.round_title(place.round()))
                       .with("second", place.title()),
                   {38, Weight::bold}, rest.cut_top(gui.px(54), gui.px(6)), gui.colours().ink);
    Rect row = rest.cut_bottom(gui.px(42), gui.px(6));
    tool_row(gui, row.cut_right(std::min(row.width, gui.px(760))),
             {view_tool(place, "pairings", TournamentView::pairings),
              view_tool(place, "standings", TournamentView::standings), pairing_tool(state),
              asking("leave", say("present.leave"), command::Back{})});
    gui.name_label(shows_standings ? place.standings().note : place.byes_of(place.round()),
                   {shows_standings ? 16.0F : 22.0F}, rest.cut_bottom(gui.px(44), gui.px(4)),
                   gui.colours().quiet_ink);
    if (shows_standings)
        projected_rows(gui, rest, count_of(place.standings().rows), 8,
                       [&](Rect rect, std::size_t at) { standing_row(gui, rect, place.standings().rows[at]); });
    else
        projected_rows(gui, rest, count_of(state.rounds[place.round()].games), 11,
                       [&](Rect rect, std::size_t at) { game_row(gui, rect, place, at); });
}

} // namespace catur

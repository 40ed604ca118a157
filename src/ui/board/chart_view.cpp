#include "ui/board/chart_view.hpp"

#include "language/names.hpp"
#include "ui/toolkit/canvas.hpp"

namespace catur {

void chart_view(Gui& gui, Rect area, const Chart& chart) {
    const Palette& colours = gui.colours();
    Rect names = area.cut_left(gui.px(52), gui.px(4));
    gui.label(side_name(Color::white), {13}, names.cut_top(area.height / 2), colours.quiet_ink);
    gui.label(side_name(Color::black), {13}, names, colours.quiet_ink);

    const float pitch = area.width / static_cast<float>(chart.leads.size());
    const auto point_at = [&](std::size_t ply) {
        const float lead = static_cast<float>(chart.leads[ply]) / (Chart::most_points + 1);
        return Point{area.x + pitch * (static_cast<float>(ply) + 0.5F), area.centre().y - lead * area.height / 2};
    };
    canvas::fill(area, colours.board.dark_square);
    for (std::size_t ply = 0; ply < chart.leads.size(); ++ply) {
        const float left = std::floor(area.x + pitch * static_cast<float>(ply));
        const float right = std::floor(area.x + pitch * static_cast<float>(ply + 1));
        const float top = std::round(point_at(ply).y);
        const float middle = std::round(area.centre().y);
        canvas::fill({left, std::min(top, middle), right - left, std::abs(top - middle)},
                     chart.leads[ply] > 0 ? pure_white : shade);
    }
    canvas::fill(area.band(gui.px(1)), colours.board.frame);
    canvas::outline(area, colours.board.frame, 0, gui.px(1));
    canvas::fill(
        {point_at(std::min(chart.cursor, chart.leads.size() - 1)).x - gui.px(1), area.y, gui.px(2), area.height},
        colours.board.hint);
    const float radius = std::min(gui.px(9), area.height / 4);
    int number = 0;
    for (const std::size_t ply : chart.moments) {
        const Point centre{std::clamp(point_at(ply).x, area.x + radius, area.right() - radius), area.centre().y};
        canvas::disc(centre, radius, colours.board.refused);
        gui.label(Phrase::literal(std::to_string(++number)), {11, Weight::bold}, Rect::around(centre, 2 * radius),
                  pure_white, Align::centre);
    }
}

} // namespace catur

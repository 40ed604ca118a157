#include "ui/board/illustration_view.hpp"

#include "base/lists.hpp"
#include "language/names.hpp"
#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/widgets.hpp"

namespace catur {
namespace {

/// From 0 to 1 across the whole map, and down it.
Point on_map(const MapPlace& place) {
    return {(place.east - map_west) / (map_east - map_west), (map_north - place.north) / (map_north - map_south)};
}

/// The part of the map that holds the roads with room to spare, in the shape of the whole.
Rect view_of(const std::vector<Road>& roads) {
    Point low{1, 1};
    Point high;
    for (const Road& road : roads) {
        const Point point = on_map(road.to);
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    const float size = std::clamp(std::max(high.x - low.x, high.y - low.y) + 0.16F, 0.62F, 1.0F);
    const Rect view = Rect::around((low + high) * 0.5F, size);
    return {std::clamp(view.x, 0.0F, 1 - size), std::clamp(view.y, 0.0F, 1 - size), size, size};
}

/// Draws at the scale of the area, which is 756 across in a 1280x800 window whatever the text zoom.
class Illustrator {
public:
    Illustrator(Gui& gui, Rect area)
        : gui_(gui), scale_(area.width / 756), boost_(std::clamp(gui.px(756) / area.width, 1.0F, 1.4F)) {}

    float at(float size) const { return size * scale_; }

    void figures(Rect area, const std::vector<Figure>& figures) const {
        const int count = count_of(figures);
        const int columns = count == 4 ? 2 : std::min(count, 3);
        const float size =
            std::min(at(count > 3 ? 240 : 340), (area.width - at(30)) / static_cast<float>(columns) - at(30));
        Grid grid{area.inset((area.width - (size + at(30)) * static_cast<float>(columns)) / 2, 0), columns,
                  size + at(76), 0};
        grid.area = grid.area.band(grid.height_of(count));
        for (int figure = 0; figure < count; ++figure) {
            Rect cell = grid.cell(figure);
            icon(gui_, figures[figure].piece, cell.cut_top(size, at(4)).inset(at(15), 0));
            gui_.label(figures[figure].label, type(21, Weight::bold), cell.cut_top(at(60)).inset(at(6), 0),
                       gui_.colours().ink, Align::centre);
        }
    }

    void map(Rect area, const std::vector<Road>& roads) const {
        const Rect view = view_of(roads);
        canvas::paint(picture_paint("old-world", area.width), area, view, pure_white);
        canvas::outline(area, gui_.colours().strong_line, 0, 1);
        const auto point = [&](const MapPlace& place) {
            const Point share = (on_map(place) - view.corner()) * (1 / view.width);
            return Point{area.x + area.width * share.x, area.y + area.height * share.y};
        };
        for (const Road& road : roads)
            if (road.from.name != road.to.name)
                curve(point(road.from), point(road.to));
        for (const MapPlace& place : map_places) {
            if (!any_of(roads, [&](const Road& road) { return road.to.name == place.name; }))
                continue;
            canvas::disc(point(place), at(7), gui_.colours().card);
            canvas::disc(point(place), at(5), gui_.colours().board.frame);
            const Phrase name = say("map", place.name);
            const float width = gui_.width_of(name, type(14, Weight::bold)) + at(12);
            const Rect tag{point(place).x - width / 2,
                           point(place).y + at(place.label_above ? -10 - 20 * boost_ : 10), width, at(20 * boost_)};
            canvas::fill(tag, faded(gui_.colours().card, 0.92F), at(6));
            gui_.label(name, type(14, Weight::bold), tag, gui_.colours().ink, Align::centre);
        }
    }

    void timeline(Rect area, const std::vector<Event>& events) const {
        const float pitch = std::min(at(120), area.height / static_cast<float>(events.size()));
        area = area.band(pitch * static_cast<float>(events.size()));
        const float axis = area.x + at(200);
        canvas::fill({axis - at(2), area.y, at(4), area.height}, gui_.colours().go_light, at(2));
        for (const Event& event : events) {
            Rect row = area.cut_top(pitch);
            canvas::disc({axis, row.centre().y}, at(12), gui_.colours().card);
            canvas::disc({axis, row.centre().y}, at(8), gui_.colours().go);
            gui_.label(event.when, type(21, Weight::bold), row.cut_left(at(176), at(50)), gui_.colours().go,
                       Align::right);
            gui_.label(event.what, type(20, Weight::regular), row, gui_.colours().ink);
        }
    }

private:
    Type type(float size, Weight weight) const { return {at(size) * boost_ * 100 / gui_.px(100), weight}; }

    void curve(Point from, Point to) const {
        constexpr int pieces = 24;
        const Point span = to - from;
        // A road across most of the map is a voyage, and swings out to the southern seas.
        const float northward = span.length() > at(450) ? -0.5F : 0.16F;
        const Point bend = from + span * 0.5F + Point{span.y, -span.x} * (span.x > 0 ? northward : -northward);
        std::vector<Point> points;
        for (int piece = 0; piece <= pieces; ++piece) {
            const float t = static_cast<float>(piece) / pieces;
            const Point point = from * ((1 - t) * (1 - t)) + bend * (2 * t * (1 - t)) + to * (t * t);
            if (piece < 2 || (to - point).length() > at(7))
                points.push_back(point);
        }
        canvas::arrow(points, gui_.colours().board.refused, at(4.5F));
    }

    Gui& gui_;
    float scale_;
    float boost_; ///< for the words, where the area is small beside the rest of the text
};

} // namespace

void illustration_view(Gui& gui, Rect area, const Illustration& illustration) {
    const Illustrator illustrator(gui, area);
    canvas::card(area, gui.colours().card, gui.colours().line, illustrator.at(14));
    if (!illustration.figures.empty())
        return illustrator.figures(area, illustration.figures);

    Rect inner = area.inset(illustrator.at(16));
    if (!illustration.roads.empty()) {
        const float height = inner.width * 640 / 990;
        illustrator.map(illustration.timeline.empty() ? inner.band(height)
                                                      : inner.cut_top(height, illustrator.at(16)),
                        illustration.roads);
    }
    if (!illustration.timeline.empty())
        illustrator.timeline(inner.inset(illustrator.at(10)), illustration.timeline);
}

} // namespace catur

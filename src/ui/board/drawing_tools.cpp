#include "ui/board/drawing_tools.hpp"

#include "language/names.hpp"
#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/widgets.hpp"

#include <numbers>

namespace catur {
namespace {

bool tool(Gui& gui, const std::string& name, Rect rect, bool is_chosen) {
    const bool pressed = tile(gui, "pen-" + name, rect, say("pen", name), is_chosen);
    if (gui.colours().is_dark)
        canvas::fill(rect.inset(gui.px(4)), gui.colours().board.light_square, gui.px(10));
    if (is_chosen)
        canvas::outline(rect, gui.colours().ink, gui.px(14), gui.px(3));
    return pressed;
}

void paint_inked_arrow(Point from, Point to, float size, Drawing::Ink ink, Rgba colour) {
    const float thickness = size * 0.14F;
    const Point along = (to - from) * (1 / std::max((to - from).length(), 1.0F));
    const Point tail = from + along * (size * 0.3F);
    const Point tip = to - along * (size * 0.1F);
    const auto strokes = strokes_of(ink, ((tip - tail).length() - thickness * 2.6F) / size);
    for (std::size_t at = 0; at + 1 < strokes.size(); ++at)
        canvas::line(
            std::array{tail + along * (size * strokes[at].first), tail + along * (size * strokes[at].second)},
            colour, thickness);
    canvas::arrow(std::array{tail + along * (size * strokes.back().first), tip}, colour, thickness);
}

void paint_inked_ring(Rect square, Drawing::Ink ink, Rgba colour) {
    constexpr float radius = 0.44F;
    if (ink == Drawing::Ink::green)
        return canvas::shape(Shape::ring, square, colour);
    for (const auto& [start, end] : strokes_of(ink, 2 * std::numbers::pi_v<float> * radius)) {
        std::array<Point, 5> points;
        for (std::size_t at = 0; at < points.size(); ++at) {
            const float angle = (start + (end - start) * static_cast<float>(at) / (points.size() - 1)) / radius;
            points[at] = square.centre() + Point{std::sin(angle), -std::cos(angle)} * (square.width * radius);
        }
        canvas::line(points, colour, square.width * 0.08F);
    }
}

} // namespace

void paint_drawing(const Drawing& drawing, Rect from, Rect to, bool is_taken) {
    const Rgba colour = faded(rgb(colour_of(drawing.ink)), 0.88F);
    const float size = from.width;
    const Point middle = from.centre();
    switch (drawing.form) {
    case Drawing::Form::arrow: return paint_inked_arrow(middle, to.centre(), size, drawing.ink, colour);
    case Drawing::Form::ring: return paint_inked_ring(from, drawing.ink, colour);
    case Drawing::Form::box: return canvas::shape(Shape::outlined_fill, from, colour);
    case Drawing::Form::cross:
        for (const float side : {-0.28F, 0.28F})
            canvas::line(std::array{middle + Point{-0.28F, -side} * size, middle + Point{0.28F, side} * size},
                         rgb(colour_of(drawing.ink)), size * 0.12F);
        return;
    case Drawing::Form::star:
        return canvas::star(is_taken ? middle + Point{size, -size} * 0.29F : middle,
                            size * (is_taken ? 0.2F : 0.35F), rgb(colour_of(drawing.ink)), shade);
    }
}

void drawing_tools(Gui& gui, Rect row, BoardView& board) {
    constexpr std::array forms{std::pair(Drawing::Form::arrow, "arrow"), std::pair(Drawing::Form::ring, "ring"),
                               std::pair(Drawing::Form::box, "box"), std::pair(Drawing::Form::cross, "cross"),
                               std::pair(Drawing::Form::star, "star")};
    constexpr std::array ink_names{"green", "red", "blue", "yellow"};
    Pen& pen = board.pen();
    const float gap = gui.px(4);
    const float width = std::floor((row.width - 10 * gap) / 10.2F);
    const Rect hand = row.cut_left(width * 1.1F, gap);
    if (tool(gui, "hand", hand, !pen.form))
        pen.form.reset();
    canvas::piece({Color::white, Role::pawn}, Rect::around(hand.centre(), std::min(width, hand.height) * 0.85F));
    for (const auto& [form, name] : forms) {
        const Rect rect = row.cut_left(width, gap);
        if (tool(gui, name, rect, pen.form == form))
            pen.form = pen.form == form ? std::nullopt : std::optional(form);
        const float size = std::min(width, rect.height) *
                           (form == Drawing::Form::ring || form == Drawing::Form::box ? 0.55F : 0.8F);
        const Point reach = form == Drawing::Form::arrow ? Point{size, -size} * 0.42F : Point();
        paint_drawing({{}, {}, pen.ink, form}, Rect::around(rect.centre() - reach * 1.2F, size),
                      Rect::around(rect.centre() + reach, size));
    }
    row.cut_left(gap * 2);
    for (std::size_t at = 0; at < inks.size(); ++at) {
        const Rect rect = row.cut_left(width, gap);
        if (gui.control({"ink-" + std::to_string(at + 1), Control::Role::option, say("pen", ink_names[at]), rect,
                         chosen_if(pen.ink == inks[at])},
                        gui.px(8))
                .pressed)
            pen.ink = inks[at];
        const float radius = std::min(width, rect.height) / 2;
        if (pen.ink == inks[at])
            canvas::outline(Rect::around(rect.centre(), radius * 2), gui.colours().ink, radius, gui.px(3));
        canvas::disc(rect.centre(), radius * 0.68F, rgb(colour_of(inks[at])));
    }
}

} // namespace catur

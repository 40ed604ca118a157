#include "print/figure.hpp"

#include <cmath>
#include <functional>
#include <numbers>

namespace catur {
namespace {

using Kind = FigureShape::Kind;

constexpr std::uint32_t black = 0x000000;
constexpr std::uint32_t white = 0xffffff;

class Draughtsman {
public:
    Draughtsman(const Diagram& diagram, const FigureStyle& style) : diagram_(diagram), style_(style) {}

    std::vector<FigureShape> draw() {
        board();
        const Markup& markup = diagram_.markup;
        for (const Square square :
             markup.squares(Mark::spot) | markup.squares(Mark::culprit) | markup.squares(Mark::check))
            mark({square, square, markup.squares(Mark::spot).has(square) ? Drawing::Ink::green : Drawing::Ink::red,
                  Drawing::Form::box});
        for (const Square square : diagram_.board.occupied())
            shapes_.push_back(
                {.kind = Kind::piece, .points = {centre(square)}, .piece = diagram_.board.piece_on(square)});
        for (const Square square : markup.squares(Mark::star))
            mark({square, square, Drawing::Ink::yellow, Drawing::Form::star});
        for (const Square square : markup.squares(Mark::barred) | markup.squares(Mark::wrong))
            mark({square, square, Drawing::Ink::red, Drawing::Form::cross});
        for (const Square square :
             markup.squares(Mark::dot) | markup.squares(Mark::right) | markup.squares(Mark::hint))
            dot(square);
        for (const Drawing& drawing : markup.drawings())
            mark(drawing);
        for (const Arrow& each : markup.arrows())
            mark({each.from, each.to, inks[static_cast<std::size_t>(each.kind)]});
        for (std::size_t at = 0; style_.numbers_arrows && markup.arrows().size() > 1 && at < markup.arrows().size();
             ++at)
            number(markup.arrows()[at], at + 1);
        return std::move(shapes_);
    }

private:
    Spot centre(Square square) const {
        const bool is_white = style_.viewpoint == Color::white;
        return {figure_margin + 50 + 100 * static_cast<float>(is_white ? square.file() : 7 - square.file()),
                figure_margin + 50 + 100 * static_cast<float>(is_white ? 7 - square.rank() : square.rank())};
    }

    void polygon(std::vector<Spot> points, std::uint32_t colour, float opacity = 1) {
        shapes_.push_back({Kind::polygon, std::move(points), 0, colour, opacity});
    }

    void box(Spot middle, float width, float height, std::uint32_t colour, float opacity = 1) {
        const float left = middle.x - width / 2;
        const float top = middle.y - height / 2;
        polygon({{left, top}, {left + width, top}, {left + width, top + height}, {left, top + height}}, colour,
                opacity);
    }

    void text(Spot middle, float size, std::uint32_t colour, std::string letters) {
        shapes_.push_back(
            {.kind = Kind::text, .points = {middle}, .size = size, .colour = colour, .text = std::move(letters)});
    }

    void board() {
        const Spot middle{figure_size / 2, figure_size / 2};
        const bool is_plain = style_.for_photocopy;
        box(middle, figure_size, figure_size, is_plain ? white : 0x4a3728);
        if (is_plain)
            box(middle, 812, 812, black);
        box(middle, 800, 800, is_plain ? white : 0xf0dfc0);
        for (const Square square : ~Bitboard::light_squares()) {
            box(centre(square), 100, 100, 0xb88b62);
            shapes_.back().is_hatched = is_plain;
        }
        for (const Square square : is_plain ? Bitboard() : diagram_.markup.squares(Mark::last_move))
            box(centre(square), 100, 100, 0xf5d442, 0.5F);
        for (int line = 0; style_.coordinates && line < 8; ++line) {
            const Square square(line, line);
            const std::uint32_t colour = is_plain ? black : 0xf0dfc0;
            text({centre(square).x, figure_size - figure_margin / 2}, is_plain ? 38 : 28, colour,
                 {square.file_letter()});
            text({figure_margin / 2 - 2, centre(square).y}, is_plain ? 38 : 28, colour, {square.rank_digit()});
        }
    }

    /// Corners given along and across the way from `from` to `to`. On paper a white edge keeps it apart from
    /// pieces.
    void along(Spot from, Spot to, const std::function<std::vector<Spot>(float length, float grow)>& outline,
               std::uint32_t colour) {
        const float length = std::hypot(to.x - from.x, to.y - from.y);
        const Spot way{(to.x - from.x) / length, (to.y - from.y) / length};
        for (const float grow : style_.for_photocopy ? std::vector{4.0F, 0.0F} : std::vector{0.0F}) {
            std::vector<Spot> points = outline(length, grow);
            for (Spot& point : points)
                point = {from.x + way.x * point.x - way.y * point.y, from.y + way.y * point.x + way.x * point.y};
            polygon(points, grow > 0 ? white : colour, style_.for_photocopy ? 1 : 0.88F);
        }
    }

    void star(Spot middle, float radius, std::uint32_t colour) {
        std::vector<Spot> points;
        for (int corner = 0; corner < 10; ++corner) {
            const float angle = static_cast<float>(corner) * std::numbers::pi_v<float> / 5;
            const float reach = corner % 2 == 0 ? radius : radius * 0.47F;
            points.push_back({middle.x + reach * std::sin(angle), middle.y - reach * std::cos(angle)});
        }
        polygon(points, colour);
    }

    void arrow(Spot from, Spot to, Drawing::Ink ink, std::uint32_t colour) {
        constexpr float tail = 26;
        constexpr float head = 46;
        const float shaft = std::hypot(to.x - from.x, to.y - from.y) - tail - head;
        const std::vector<std::pair<float, float>> strokes = strokes_of(ink, shaft / 100);
        for (const std::pair<float, float>& stroke : strokes) {
            const auto outline = [&](float length, float grow) {
                const float half = 7 + grow;
                const float start = tail + 100 * stroke.first;
                const float end = tail + 100 * stroke.second;
                const float neck = length - head - grow;
                if (&stroke != &strokes.back())
                    return std::vector<Spot>{{start, -half}, {end, -half}, {end, half}, {start, half}};
                return std::vector<Spot>{
                    {start, -half},        {neck, -half}, {neck, -23 - 2 * grow}, {length - 6 + 2 * grow, 0},
                    {neck, 23 + 2 * grow}, {neck, half},  {start, half}};
            };
            along(from, to, outline, colour);
        }
    }

    void ring(Spot middle, Drawing::Ink ink, std::uint32_t colour) {
        constexpr float radius = 45;
        if (ink == Drawing::Ink::green)
            return shapes_.push_back({Kind::ring, {middle}, radius, colour});
        for (const auto& [start, end] : strokes_of(ink, 2 * std::numbers::pi_v<float> * radius / 100)) {
            constexpr int corners = 5;
            std::vector<Spot> points;
            // Along the outside, and back along the inside.
            for (int at = 0; at < 2 * corners; ++at) {
                const float share = static_cast<float>(std::min(at, 2 * corners - 1 - at)) / (corners - 1);
                const float angle = (start + (end - start) * share) * 100 / radius;
                const float reach = radius + ring_thickness * (at < corners ? 0.5F : -0.5F);
                points.push_back({middle.x + reach * std::sin(angle), middle.y - reach * std::cos(angle)});
            }
            polygon(points, colour);
        }
    }

    void mark(const Drawing& drawing) {
        const std::uint32_t colour = style_.for_photocopy ? black : colour_of(drawing.ink);
        const Spot at = centre(drawing.from);
        const auto bar = [](float length, float grow) {
            return std::vector<Spot>{{0, -6 - grow}, {length, -6 - grow}, {length, 6 + grow}, {0, 6 + grow}};
        };
        switch (drawing.form) {
        case Drawing::Form::arrow: return arrow(at, centre(drawing.to), drawing.ink, colour);
        case Drawing::Form::ring: return ring(at, drawing.ink, colour);
        case Drawing::Form::box:
            for (const float side : {-46.0F, 46.0F}) {
                box({at.x + side, at.y}, 8, 100, colour);
                box({at.x, at.y + side}, 100, 8, colour);
            }
            return;
        case Drawing::Form::cross:
            for (const float side : {-28.0F, 28.0F})
                along({at.x - 28, at.y - side}, {at.x + 28, at.y + side}, bar, colour);
            return;
        case Drawing::Form::star: {
            const bool is_taken = diagram_.board.at(drawing.from).has_value();
            const Spot middle = is_taken ? Spot{at.x + 29, at.y - 27} : at;
            star(middle, is_taken ? 26 : 43, style_.for_photocopy ? white : 0x4a3728);
            return star(middle, is_taken ? 20 : 35, colour);
        }
        }
    }

    void dot(Square square) {
        const std::uint32_t colour = style_.for_photocopy ? black : colour_of(Drawing::Ink::green);
        const bool is_taken = diagram_.board.at(square).has_value();
        shapes_.push_back({is_taken ? Kind::ring : Kind::disc, {centre(square)}, is_taken ? 45.0F : 19.0F, colour});
    }

    void number(const Arrow& arrow, std::size_t number) {
        const Spot from = centre(arrow.from);
        const Spot to = centre(arrow.to);
        const Spot at{from.x + (to.x - from.x) * 0.4F, from.y + (to.y - from.y) * 0.4F};
        shapes_.push_back({Kind::disc, {at}, 27, black});
        shapes_.push_back({Kind::disc, {at}, 23, white});
        text(at, 42, black, std::to_string(number));
    }

    const Diagram& diagram_;
    const FigureStyle& style_;
    std::vector<FigureShape> shapes_;
};

} // namespace

std::vector<FigureShape> figure_of(const Diagram& diagram, const FigureStyle& style) {
    return Draughtsman(diagram, style).draw();
}

} // namespace catur

#include "ui/board/board_painter.hpp"

#include "ui/board/drawing_tools.hpp"
#include "ui/toolkit/canvas.hpp"

namespace catur {
namespace {

void paint_marks(const BoardLayout& layout, Bitboard squares, Shape shape, Rgba colour) {
    for (const Square square : squares)
        canvas::shape(shape, layout.rect(square), colour);
}

/// In the middle of an empty square, and in the corner of one with a piece.
void paint_badges(const BoardLayout& layout, const Diagram& diagram, Mark mark, Shape shape, Rgba colour) {
    const float size = layout.square_size();
    for (const Square square : diagram.markup.squares(mark)) {
        const Point centre = layout.rect(square).centre();
        const bool is_taken = diagram.board.at(square).has_value();
        canvas::shape(shape,
                      is_taken ? Rect::around(centre + Point{size, -size} * 0.3F, size * 0.38F)
                               : Rect::around(centre, size * 0.44F),
                      colour);
    }
}

void paint_arrow(const BoardLayout& layout, const Arrow& arrow, const BoardColours& colours) {
    const std::array by_kind{colours.go, colours.refused, colours.hint};
    const float size = layout.square_size();
    const Point from = layout.rect(arrow.from).centre();
    const Point to = layout.rect(arrow.to).centre();
    const Point along = (to - from) * (1 / std::max((to - from).length(), 1.0F));
    // It starts beside the piece and stops short of the middle, so that it hides neither a piece nor a badge.
    const std::array points{from + along * (size * 0.3F),
                            to - along * (size * (arrow.kind == Arrow::Kind::danger ? 0.24F : 0.1F))};
    canvas::arrow(points, faded(by_kind[static_cast<std::size_t>(arrow.kind)], 0.86F), size * 0.14F);
}

void paint_coordinates(Gui& gui, const BoardLayout& layout) {
    const Rect squares = layout.squares();
    const float frame = layout.frame_width();
    const Font font{std::max(1, static_cast<int>(frame * (frame > layout.square_size() / 3 ? 0.76F : 0.62F))),
                    Weight::bold};
    const auto put = [&](char sign, Rect rect) {
        const Paragraph text = gui.paragraph(Phrase::literal({&sign, 1}), font, rect.width);
        text.draw(rect.band(text.height()), gui.colours().board.light_square, Align::centre);
    };
    for (int line = 0; line < 8; ++line) {
        const Square square(line, line);
        const Rect rect = layout.rect(square);
        put(square.file_letter(), {rect.x, squares.bottom(), rect.width, frame});
        put(square.rank_digit(), {squares.x - frame, rect.y, frame, rect.height});
    }
}

} // namespace

void paint_squares(Gui& gui, const BoardLayout& layout, const Scene& scene) {
    const BoardColours& colours = gui.colours().board;
    const Rect squares = layout.squares();
    const float frame = layout.frame_width();
    // Four strips, since filling the middle only to cover it is slow without a graphics card.
    Rect outer = squares.inset(-frame);
    const float radius = std::floor(frame / 2);
    for (const Rect strip : {Rect(outer).cut_top(2 * frame), Rect(outer).cut_bottom(2 * frame),
                             Rect(outer).cut_left(2 * frame), Rect(outer).cut_right(2 * frame)})
        canvas::fill(strip, colours.frame, radius);

    canvas::paint({Paint::Kind::squares}, squares, {0, 0, 8, 8},
                  scene.plain_board ? colours.light_square : colours.dark_square);
    for (int line = 1; scene.plain_board && line < 8; ++line) {
        const float offset = layout.square_size() * static_cast<float>(line) - 1;
        canvas::fill({squares.x + offset, squares.y, 2, squares.height}, colours.dark_square);
        canvas::fill({squares.x, squares.y + offset, squares.width, 2}, colours.dark_square);
    }
    if (scene.coordinates)
        paint_coordinates(gui, layout);
}

void paint_under_pieces(const BoardLayout& layout, const Diagram& diagram, const BoardColours& colours) {
    const Markup& markup = diagram.markup;
    paint_marks(layout, markup.squares(Mark::last_move), Shape::fill, faded(colours.last_move, 0.5F));
    paint_marks(layout, markup.squares(Mark::barred), Shape::fill, faded(colours.refused, 0.26F));
    paint_marks(layout, markup.squares(Mark::spot), Shape::outlined_fill, faded(colours.go, 0.9F));
    paint_marks(layout, markup.squares(Mark::check), Shape::glow, faded(colours.check, 0.9F));
    for (const Square square : markup.squares(Mark::star) - diagram.board.occupied())
        canvas::star(layout.rect(square).centre(), layout.square_size() * 0.33F, bright_gold, gold_edge);
    for (const Ghost& ghost : markup.ghosts())
        canvas::piece(ghost.piece, layout.rect(ghost.square), 0.35F);
    for (const Square square : markup.squares(Mark::dot) - diagram.board.occupied()) {
        const float shrink = markup.squares(Mark::star).has(square) ? layout.square_size() * 0.24F : 0;
        canvas::shape(Shape::dot, layout.rect(square).inset(shrink), faded(colours.go, 0.88F));
    }
}

void paint_over_pieces(const BoardLayout& layout, const Diagram& diagram, const BoardColours& colours) {
    const Markup& markup = diagram.markup;
    const float size = layout.square_size();
    paint_marks(layout, markup.squares(Mark::dot) & diagram.board.occupied(), Shape::ring,
                faded(colours.go, 0.92F));
    paint_marks(layout, markup.squares(Mark::culprit), Shape::brackets, colours.refused);
    paint_marks(layout, markup.squares(Mark::hint), Shape::dashed_ring, colours.hint);
    for (const Square square : markup.squares(Mark::star) & diagram.board.occupied())
        canvas::star(layout.rect(square).centre() + Point{size, -size} * 0.3F, size * 0.19F, bright_gold,
                     gold_edge);
    for (const Drawing& drawing : markup.drawings())
        paint_drawing(drawing, layout.rect(drawing.from), layout.rect(drawing.to),
                      diagram.board.at(drawing.from).has_value());
    for (const Arrow& arrow : markup.arrows())
        paint_arrow(layout, arrow, colours);
    paint_badges(layout, diagram, Mark::barred, Shape::barred, colours.refused);
    paint_badges(layout, diagram, Mark::right, Shape::tick, colours.go);
    paint_badges(layout, diagram, Mark::wrong, Shape::cross, colours.refused);
}

} // namespace catur

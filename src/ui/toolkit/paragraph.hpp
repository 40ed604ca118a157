#pragma once

#include "language/catalogue.hpp"
#include "raster/glyph_cache.hpp"
#include "ui/toolkit/geometry.hpp"
#include "ui/toolkit/palette.hpp"

namespace catur {

enum class Align : std::uint8_t { left, centre, right };

/// Text with bold words in it, wrapped to a width.
class Paragraph {
public:
    /// `glyphs` must outlive the paragraph.
    Paragraph(GlyphCache& glyphs, const RichText& text, Font font, float width);

    /// Of the longest line.
    float width() const { return width_; }
    float height() const { return lines_.empty() ? 0 : lines_.back().top + line_height_; }
    int line_count() const { return static_cast<int>(lines_.size()); }
    /// A word had to be cut in two, or the font lacks a character.
    bool is_marred() const { return is_marred_; }
    std::string text() const;
    /// The place before that character, from the top left and as tall as a line.
    Rect caret_at(std::size_t letter) const;
    /// The place between characters that is nearest to a point, from the top left.
    std::size_t letter_at(Point point) const;
    /// What the characters from `begin` up to `end` cover, line by line.
    std::vector<Rect> rects_of(std::size_t begin, std::size_t end) const;

    /// The characters before that one and an ellipsis, wrapped to `width`. What was bold stays so.
    Paragraph cut_at(std::size_t letter, float width) const;

    /// From the top of `area`.
    void draw(Rect area, Rgba colour, Align align = Align::left) const;

private:
    struct Letter {
        char32_t point;
        Weight weight;
        float advance;
    };

    struct Line {
        std::size_t begin = 0;
        std::size_t end = 0;
        float top = 0;
        float width = 0;
    };

    /// The line that starts at `begin`.
    Line fit_line(std::size_t begin, float width);

    GlyphCache* glyphs_;
    int size_;
    float line_height_;
    float width_ = 0;
    bool is_marred_ = false;
    std::vector<Letter> letters_;
    std::vector<Line> lines_;
};

} // namespace catur

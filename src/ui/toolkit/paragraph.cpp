#include "ui/toolkit/paragraph.hpp"

#include "base/text.hpp"
#include "ui/toolkit/canvas.hpp"

namespace catur {
namespace {

constexpr float leading = 1.38F;
/// Of Inter's capitals, which are centred in the line.
constexpr float cap_height = 0.727F;

/// A character that the font lacks is a box with its number in two rows, so that two such names still differ.
constexpr float box_digit_size = 0.52F;
constexpr float box_digit_pitch = 0.38F;

int box_columns(char32_t point) {
    return point > 0xFFFF ? 3 : 2;
}

float box_width(char32_t point, int size) {
    return static_cast<float>(size) * (box_digit_pitch * static_cast<float>(box_columns(point)) + 0.36F);
}

void draw_glyph(GlyphCache& glyphs, char32_t point, Font font, Point pen, Rgba colour) {
    constexpr float texel = 1.0F / GlyphCache::page_size;
    const float whole = std::floor(pen.x);
    const Glyph& glyph = glyphs.glyph(point, font, static_cast<int>((pen.x - whole) * GlyphCache::phases));
    const Rect box{static_cast<float>(glyph.x), static_cast<float>(glyph.y), static_cast<float>(glyph.width),
                   static_cast<float>(glyph.height)};
    if (glyph.width > 0)
        canvas::paint(
            {Paint::Kind::glyphs, glyph.page},
            {whole + static_cast<float>(glyph.left), pen.y + static_cast<float>(glyph.top), box.width, box.height},
            {box.x * texel, box.y * texel, box.width * texel, box.height * texel}, colour);
}

void draw_box(GlyphCache& glyphs, char32_t point, int size, Point pen, Rgba colour) {
    const auto em = static_cast<float>(size);
    const Rect box{std::round(pen.x), std::round(pen.y - em * 0.98F),
                   std::round(box_width(point, size) - em * 0.1F), std::round(em * 1.22F)};
    canvas::outline(box, colour, em / 8, 1);
    const int columns = box_columns(point);
    for (int at = 0; at < 2 * columns; ++at) {
        const int row = at / columns;
        draw_glyph(
            glyphs, U"0123456789ABCDEF" [point >> (4 * (2 * columns - 1 - at)) & 15],
            { std::max(1, static_cast<int>(em * box_digit_size)), Weight::bold },
            {box.x + em * (0.15F + box_digit_pitch * static_cast<float>(at % columns)),
             std::round(box.y + em * 0.53F * static_cast<float>(row + 1))},
            colour);
    }
}

} // namespace

Paragraph::Paragraph(GlyphCache& glyphs, const RichText& text, Font font, float width)
    : glyphs_(&glyphs), size_(font.size), line_height_(std::round(static_cast<float>(font.size) * leading)) {
    for (const Span& span : text) {
        const Weight weight = span.bold ? Weight::bold : font.weight;
        for (const char32_t point : code_points(span.text)) {
            const bool is_missing = point != U'\n' && !glyphs.has(point, weight);
            letters_.push_back(
                {point, weight, is_missing ? box_width(point, size_) : glyphs.advance(point, {size_, weight})});
            is_marred_ = is_marred_ || is_missing;
        }
    }
    float top = 0;
    for (std::size_t at = 0; at < letters_.size();) {
        Line line = fit_line(at, width);
        line.top = top;
        lines_.push_back(line);
        width_ = std::max(width_, line.width);
        top += line_height_;
        for (at = line.end; at < letters_.size() && (letters_[at].point == U' ' || letters_[at].point == U'\n');
             ++at)
            top += letters_[at].point == U'\n' ? std::round(line_height_ * 0.4F) : 0;
    }
}

Paragraph::Line Paragraph::fit_line(std::size_t begin, float width) {
    Line line{begin, begin};
    std::optional<Line> at_last_space;
    for (; line.end < letters_.size() && letters_[line.end].point != U'\n'; ++line.end) {
        const Letter& letter = letters_[line.end];
        if (letter.point == U' ')
            at_last_space = line;
        if (line.width + letter.advance > width + 0.01F && line.end > begin) {
            is_marred_ = is_marred_ || !at_last_space;
            return at_last_space.value_or(line);
        }
        line.width += letter.advance;
    }
    return line;
}

Paragraph Paragraph::cut_at(std::size_t letter, float width) const {
    RichText kept;
    for (std::size_t at = 0; at < std::min(letter, letters_.size()); ++at)
        kept.push_back({to_utf8(std::u32string(1, letters_[at].point)), letters_[at].weight == Weight::bold});
    kept.push_back({"…"});
    return {*glyphs_, kept, Font{size_}, width};
}

std::string Paragraph::text() const {
    std::u32string points;
    for (const Letter& letter : letters_)
        points += letter.point;
    return to_utf8(points);
}

Rect Paragraph::caret_at(std::size_t letter) const {
    Line line;
    for (const Line& each : lines_)
        if (each.begin <= letter)
            line = each;
    Rect caret{0, line.top, 0, line_height_};
    for (std::size_t at = line.begin; at < std::min(letter, letters_.size()); ++at) {
        caret.x += letters_[at].advance;
        if (letters_[at].point == U'\n')
            caret = {0, line.top + std::round(line_height_ * 1.4F), 0, line_height_};
    }
    return caret;
}

std::size_t Paragraph::letter_at(Point point) const {
    Line line = lines_.empty() ? Line() : lines_.front();
    for (const Line& each : lines_)
        if (each.top <= point.y)
            line = each;
    std::size_t at = line.begin;
    for (float x = 0; at < line.end && x + letters_[at].advance / 2 < point.x; ++at)
        x += letters_[at].advance;
    return at;
}

std::vector<Rect> Paragraph::rects_of(std::size_t begin, std::size_t end) const {
    std::vector<Rect> rects;
    for (const Line& line : lines_) {
        Rect rect{0, line.top, 0, line_height_};
        for (std::size_t at = line.begin; at < std::min(line.end, end); ++at)
            (at < begin ? rect.x : rect.width) += letters_[at].advance;
        if (rect.width > 0)
            rects.push_back(rect);
    }
    return rects;
}

void Paragraph::draw(Rect area, Rgba colour, Align align) const {
    const Rect visible = canvas::visible_area();
    for (const Line& line : lines_) {
        const float top = area.y + line.top;
        if (top > visible.bottom() || top + line_height_ < visible.y)
            continue;
        const float baseline = std::round(top + (line_height_ + static_cast<float>(size_) * cap_height) / 2);
        float pen = std::round(area.x + (area.width - line.width) * static_cast<float>(align) / 2);
        for (std::size_t at = line.begin; at < line.end; ++at) {
            const Letter& letter = letters_[at];
            if (glyphs_->has(letter.point, letter.weight))
                draw_glyph(*glyphs_, letter.point, {size_, letter.weight}, {pen, baseline}, colour);
            else
                draw_box(*glyphs_, letter.point, size_, {pen, baseline}, colour);
            pen += letter.advance;
        }
    }
}

} // namespace catur

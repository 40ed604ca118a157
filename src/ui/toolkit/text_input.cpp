#include "ui/toolkit/text_input.hpp"

#include "base/text.hpp"
#include "ui/toolkit/canvas.hpp"

namespace catur {

std::string TextInput::text() const {
    return to_utf8(points_);
}

void TextInput::set(std::string_view text) {
    points_.clear();
    caret_ = 0;
    insert(code_points(text));
}

void TextInput::insert(std::u32string_view points) {
    std::u32string kept;
    for (const char32_t point : points) {
        if (point == U'\n' || point == U'\t')
            kept += lines_ > 1 ? point : U' ';
        else if (!is_control(point))
            kept += point;
    }
    kept.resize(std::min(kept.size(), longest_ - points_.size()));
    points_.insert(caret_, kept);
    caret_ += kept.size();
}

std::size_t TextInput::line_start(std::size_t at) const {
    return at == 0 ? 0 : points_.rfind(U'\n', at - 1) + 1;
}

std::size_t TextInput::line_end(std::size_t at) const {
    return std::min(points_.find(U'\n', at), points_.size());
}

bool TextInput::take_typing(Gui& gui) {
    // A space with nothing before it is left to press a button.
    if (const auto* typed = gui.event<input::Character>(); typed != nullptr && (!empty() || typed->point != U' '))
        insert({&typed->point, 1});
    else if (const auto* pasted = gui.event<input::Paste>())
        insert(code_points(pasted->text));
    else if (caret_ > 0 && gui.take(Key::backspace))
        points_.erase(--caret_, 1);
    else
        return false;
    gui.take_event();
    return true;
}

bool TextInput::take_editing(Gui& gui) {
    if (gui.take(Key::select_all))
        select_all();
    const auto* key = gui.event<Key>();
    const bool erases = key != nullptr && (*key == Key::backspace || *key == Key::erase);
    if (is_selected_ &&
        (erases || gui.event<input::Character>() != nullptr || gui.event<input::Paste>() != nullptr))
        set({});
    is_selected_ = is_selected_ && key == nullptr && !empty();
    const std::size_t column = caret_ - line_start(caret_);
    if (gui.take(Key::left))
        caret_ -= caret_ > 0 ? 1 : 0;
    else if (gui.take(Key::right))
        caret_ = std::min(caret_ + 1, points_.size());
    else if (gui.take(Key::home))
        caret_ = line_start(caret_);
    else if (gui.take(Key::end))
        caret_ = line_end(caret_);
    else if (line_start(caret_) > 0 && gui.take(Key::up))
        caret_ = std::min(line_start(line_start(caret_) - 1) + column, line_start(caret_) - 1);
    else if (line_end(caret_) < points_.size() && gui.take(Key::down))
        caret_ = std::min(line_end(caret_) + 1 + column, line_end(line_end(caret_) + 1));
    else if (gui.take(Key::erase))
        points_.erase(caret_, 1);
    else if (lines_ > 1 && gui.take(Key::enter))
        insert(U"\n");
    else
        return take_typing(gui);
    return true;
}

void TextInput::draw(Gui& gui, Rect rect, const Phrase& placeholder, bool has_caret) const {
    canvas::fill(rect, gui.colours().card, gui.px(10));
    canvas::outline(rect, has_caret ? gui.colours().go : gui.colours().strong_line, gui.px(10),
                    gui.px(has_caret ? 2 : 1));
    const Rect inner = rect.inset(gui.px(14), gui.px(lines_ > 1 ? 8 : 2));
    std::u32string shown = points_;
    std::replace(shown.begin(), shown.end(), U'\t', U' ');
    const Paragraph text = gui.paragraph(Phrase::literal(to_utf8(shown)), Type{lines_ > 1 ? 17.0F : 20.0F},
                                         lines_ > 1 ? inner.width : std::numeric_limits<float>::max());
    // The caret stays in view.
    const Rect caret = text.caret_at(caret_);
    const Point corner{inner.x - std::max(caret.x + gui.px(4) - inner.width, 0.0F),
                       lines_ > 1 ? inner.y - std::max(caret.bottom() - inner.height, 0.0F)
                                  : inner.band(caret.height).y};
    canvas::clipped(inner, [&] {
        if (is_selected_ && has_caret)
            canvas::fill({corner.x, corner.y, text.width(), text.height()}, gui.colours().go_light);
        text.draw({corner.x, corner.y, text.width(), text.height()}, gui.colours().ink);
        // One that blinked would keep the window from sleeping.
        if (has_caret)
            canvas::fill({corner.x + caret.x, corner.y + caret.y, gui.px(2), caret.height}, gui.colours().go);
    });
    gui.report_text(text.text());
    gui.report_text_box(rect);
    if (empty())
        gui.label(placeholder, {17}, {inner.x + gui.px(6), corner.y, inner.width - gui.px(6), caret.height},
                  gui.colours().quiet_ink);
}

} // namespace catur

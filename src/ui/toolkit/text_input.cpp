#include "ui/toolkit/text_input.hpp"

#include "base/text.hpp"
#include "ui/toolkit/canvas.hpp"

#include <cstring>

namespace catur::text_editing {

/// The caret goes up and down by the lines that were typed, and counts every letter as one wide.
void lay_out_row(StbTexteditRow* row, const std::u32string* text, int start) {
    const std::size_t end = std::min(text->find(U'\n', start), text->size());
    *row = {.x1 = static_cast<float>(end) - static_cast<float>(start),
            .baseline_y_delta = 1,
            .ymax = 1,
            .num_chars = static_cast<int>(std::min(end + 1, text->size())) - start};
}

constexpr int code_of(Key key) {
    return static_cast<int>(key);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STB_TEXTEDIT_STRING std::u32string
#define STB_TEXTEDIT_STRINGLEN(text) static_cast<int>(text->size())
#define STB_TEXTEDIT_LAYOUTROW lay_out_row
#define STB_TEXTEDIT_GETWIDTH(text, start, at) ((*text)[start + at] == U'\n' ? -1.0F : 1.0F)
#define STB_TEXTEDIT_GETWIDTH_NEWLINE (-1.0F)
#define STB_TEXTEDIT_KEYTOTEXT(key) (-1)
#define STB_TEXTEDIT_GETCHAR(text, at) (*text)[at]
#define STB_TEXTEDIT_NEWLINE U'\n'
#define STB_TEXTEDIT_DELETECHARS(text, at, count) text->erase(at, count)
#define STB_TEXTEDIT_INSERTCHARS(text, at, points, count) (text->insert(at, points, count), true)
#define STB_TEXTEDIT_K_SHIFT 0x100
#define STB_TEXTEDIT_K_TEXTSTART 0x200
#define STB_TEXTEDIT_K_TEXTEND 0x201
#define STB_TEXTEDIT_K_LEFT code_of(Key::left)
#define STB_TEXTEDIT_K_RIGHT code_of(Key::right)
#define STB_TEXTEDIT_K_UP code_of(Key::up)
#define STB_TEXTEDIT_K_DOWN code_of(Key::down)
#define STB_TEXTEDIT_K_PGUP code_of(Key::page_up)
#define STB_TEXTEDIT_K_PGDOWN code_of(Key::page_down)
#define STB_TEXTEDIT_K_LINESTART code_of(Key::home)
#define STB_TEXTEDIT_K_LINEEND code_of(Key::end)
#define STB_TEXTEDIT_K_DELETE code_of(Key::erase)
#define STB_TEXTEDIT_K_BACKSPACE code_of(Key::backspace)
#define STB_TEXTEDIT_K_UNDO code_of(Key::undo)
#define STB_TEXTEDIT_K_REDO code_of(Key::redo)
#define STB_TEXTEDIT_memmove std::memmove
// NOLINTEND(bugprone-macro-parentheses)
#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb_textedit.h> // NOLINT(readability-duplicate-include)

#undef STB_TEXTEDIT_IMPLEMENTATION

} // namespace catur::text_editing

namespace catur {

TextInput::TextInput(std::size_t longest, int lines) : longest_(longest), lines_(lines) {
    set({});
}

std::string TextInput::text() const {
    return to_utf8(points_);
}

void TextInput::set(std::string_view text) {
    points_.clear();
    text_editing::stb_textedit_initialize_state(&state_, 0);
    insert(code_points(text));
}

void TextInput::select_all() {
    state_.select_start = 0;
    state_.cursor = state_.select_end = static_cast<int>(points_.size());
}

void TextInput::insert(std::u32string_view points) {
    std::u32string kept;
    for (const char32_t point : points) {
        if (point == U'\n' || point == U'\t')
            kept += lines_ > 1 ? point : U' ';
        else if (!is_control(point))
            kept += point;
    }
    kept.resize(
        std::min(kept.size(), longest_ - points_.size() + std::abs(state_.select_end - state_.select_start)));
    if (!kept.empty())
        text_editing::stb_textedit_paste(&points_, &state_, kept.data(), static_cast<int>(kept.size()));
}

bool TextInput::take_typing(Gui& gui) {
    // A space with nothing before it is left to press a button.
    if (const auto* typed = gui.event<input::Character>(); typed != nullptr && (!empty() || typed->point != U' '))
        insert({&typed->point, 1});
    else if (const auto* pasted = gui.event<input::Paste>())
        insert(code_points(pasted->text));
    else if (!empty() && gui.take(Key::backspace))
        text_editing::stb_textedit_key(&points_, &state_, text_editing::code_of(Key::backspace));
    else
        return false;
    gui.take_event();
    return true;
}

bool TextInput::take_editing(Gui& gui) {
    // From the first line and the last, the arrows go on to the next control.
    const bool has_line_above = points_.find(U'\n') < caret();
    const bool has_line_below = points_.find(U'\n', caret()) != std::u32string::npos;
    for (const Key key :
         {Key::left, Key::right, Key::home, Key::end, Key::erase, Key::undo, Key::redo, Key::up, Key::down}) {
        if ((key != Key::up || has_line_above) && (key != Key::down || has_line_below) && gui.take(key)) {
            text_editing::stb_textedit_key(&points_, &state_, text_editing::code_of(key));
            return true;
        }
    }
    if (gui.take(Key::select_all))
        select_all();
    else if (lines_ > 1 && gui.take(Key::enter))
        insert(U"\n");
    else
        return take_typing(gui);
    return true;
}

void TextInput::draw(Gui& gui, const char* id, Rect rect, const Phrase& placeholder) const {
    gui.declare({id, Control::Role::text_box, placeholder, rect, Control::State::plain, false});
    paint(gui, rect, placeholder, true);
}

void TextInput::paint(Gui& gui, Rect rect, const Phrase& placeholder, bool has_caret) const {
    canvas::fill(rect, gui.colours().card, gui.px(10));
    canvas::outline(rect, has_caret ? gui.colours().go : gui.colours().strong_line, gui.px(10),
                    gui.px(has_caret ? 2 : 1));
    const Rect inner = rect.inset(gui.px(14), gui.px(lines_ > 1 ? 8 : 2));
    std::u32string shown = points_;
    std::replace(shown.begin(), shown.end(), U'\t', U' ');
    const Paragraph text = gui.paragraph(Phrase::literal(to_utf8(shown)), Type{lines_ > 1 ? 17.0F : 20.0F},
                                         lines_ > 1 ? inner.width : std::numeric_limits<float>::max());
    // The caret stays in view.
    const Rect caret = text.caret_at(this->caret());
    const Point corner{inner.x - std::max(caret.x + gui.px(4) - inner.width, 0.0F),
                       lines_ > 1 ? inner.y - std::max(caret.bottom() - inner.height, 0.0F)
                                  : inner.band(caret.height).y};
    canvas::clipped(inner, [&] {
        if (state_.select_start != state_.select_end && has_caret)
            canvas::fill({corner.x, corner.y, text.width(), text.height()}, gui.colours().go_light);
        text.draw({corner.x, corner.y, text.width(), text.height()}, gui.colours().ink);
        // One that blinked would keep the window from sleeping.
        if (has_caret)
            canvas::fill({corner.x + caret.x, corner.y + caret.y, gui.px(2), caret.height}, gui.colours().go);
    });
    gui.report_text(text.text());
    if (empty())
        gui.label(placeholder, {17}, {inner.x + gui.px(6), corner.y, inner.width - gui.px(6), caret.height},
                  gui.colours().quiet_ink);
}

} // namespace catur

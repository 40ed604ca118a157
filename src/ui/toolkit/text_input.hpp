#pragma once

#include "ui/toolkit/gui.hpp"

#define STB_TEXTEDIT_CHARTYPE char32_t
#include <stb_textedit.h>

namespace catur {

/// Text that is being typed or pasted. stb_textedit keeps its caret, its selection and its undoing.
class TextInput {
public:
    explicit TextInput(std::size_t longest = 40, int lines = 1);

    std::string text() const;
    bool empty() const { return points_.empty(); }
    int lines() const { return lines_; }
    void set(std::string_view text);
    void select_all();

    /// Takes this frame's character, paste or Backspace, and says whether it did.
    bool take_typing(Gui& gui);
    /// The same, and also the keys that move the caret, select and undo.
    bool take_editing(Gui& gui);
    /// As a box that takes whatever is typed on its screen, and so needs no focus.
    void draw(Gui& gui, const char* id, Rect rect, const Phrase& placeholder) const;
    void paint(Gui& gui, Rect rect, const Phrase& placeholder, bool has_caret) const;

private:
    void insert(std::u32string_view points);
    std::size_t caret() const { return static_cast<std::size_t>(state_.cursor); }

    std::u32string points_;
    STB_TexteditState state_{};
    std::size_t longest_;
    int lines_; ///< on show; with more than one, Enter begins a new line
};

} // namespace catur

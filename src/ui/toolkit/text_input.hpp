#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// Text that is being typed or pasted.
class TextInput {
public:
    explicit TextInput(std::size_t longest = 40, int lines = 1) : longest_(longest), lines_(lines) {}

    std::string text() const;
    bool empty() const { return points_.empty(); }
    int lines() const { return lines_; }
    void set(std::string_view text);
    void select_all() { is_selected_ = !empty(); }

    /// Takes this frame's character, paste or Backspace, and says whether that changed the text.
    bool take_typing(Gui& gui);
    /// The same, and also the keys that move the caret.
    bool take_editing(Gui& gui);
    void draw(Gui& gui, Rect rect, const Phrase& placeholder, bool has_caret = true) const;

private:
    void insert(std::u32string_view points);
    std::size_t line_start(std::size_t at) const;
    std::size_t line_end(std::size_t at) const;

    std::u32string points_;
    std::size_t caret_ = 0;
    bool is_selected_ = false; ///< all of it, so that typing replaces it
    std::size_t longest_;
    int lines_; ///< on show; with more than one, Enter begins a new line
};

} // namespace catur

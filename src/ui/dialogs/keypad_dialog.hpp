#pragma once

#include "ui/dialogs/dialog.hpp"
#include "ui/toolkit/page.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace catur {

/// Asks for digits, by touch or from the keyboard.
class KeypadDialog : public Dialog {
public:
    bool draw(Gui& gui) override;

protected:
    struct Page {
        Phrase title;
        Phrase text;
        Phrase complaint;
        std::size_t most_digits = 0; ///< with 0 there is only the text
        bool hides_digits = false;
        Phrase other; ///< the words of a second button, if it has one
    };

    /// With no title, it has closed.
    virtual Page page(const Gui& gui) const = 0;
    /// These say whether it stays open.
    virtual bool enter(Gui& gui, const std::string& digits) = 0;
    virtual bool press_other(Gui& /*gui*/) { return true; }
    virtual void cancel(Gui& /*gui*/) {}

private:
    /// True if what has been typed is to be entered.
    bool keys(Gui& gui, Rect area, std::size_t most_digits);

    std::string digits_;
};

} // namespace catur

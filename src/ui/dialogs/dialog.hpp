#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// A card over the screen, which takes all the input until it closes.
class Dialog {
public:
    Dialog() = default;
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;
    virtual ~Dialog() = default;

    /// False once it has closed.
    virtual bool draw(Gui& gui) = 0;

protected:
    /// Dims the screen, and draws the card and its title. Returns the room that is left inside.
    static Rect card(Gui& gui, const Phrase& title, float width, float height);
};

} // namespace catur

#pragma once

#include "app/class/marking_place.hpp"
#include "ui/toolkit/gui.hpp"

#include <cstddef>
#include <string>

namespace catur {

/// A worksheet's marks, down a column of names: a touch or a typed number for each.
class MarkingScreen {
public:
    void draw(Gui& gui);

private:
    void go_to(const MarkingPlace& place, std::size_t line);
    void give(Gui& gui, const MarkingPlace& place, const SheetMark& mark) const;
    /// Saves it at once, so that leaving loses nothing. What does not fit the sheet leaves the mark as it was.
    void type(Gui& gui, const MarkingPlace& place, std::string typed);
    void take_keys(Gui& gui, const MarkingPlace& place);
    void press_number(Gui& gui, const MarkingPlace& place, int number);
    void pad(Gui& gui, const MarkingPlace& place);
    void lines(Gui& gui, Rect& rest, const MarkingPlace& place);

    std::string list_; ///< the sheet and the class that the cursor is in
    std::size_t cursor_ = 0;
    SheetMark before_typing_;
    bool ticks_misses_ = false;
    std::string typed_;
    bool is_refused_ = false;
    int frames_to_follow_ = 0; ///< the cursor is scrolled into view for so long
};

} // namespace catur

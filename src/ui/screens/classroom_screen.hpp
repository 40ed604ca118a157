#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// The teacher's way in: the board, the class, and every lesson and theme to present, print or set as homework.
class ClassroomScreen {
public:
    void draw(Gui& gui);

private:
    void lessons(Gui& gui, Rect& rest);
    void themes(Gui& gui, Rect& rest);
    void homework_bar(Gui& gui);
    void open_homework(Gui& gui, Homework homework);

    Homework homework_; ///< but for its themes, which are below
    std::map<Theme, int> puzzles_;
};

} // namespace catur

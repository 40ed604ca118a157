#pragma once

#include "app/teach/class_answers.hpp"
#include "ui/toolkit/gui.hpp"
#include "ui/toolkit/page.hpp"

#include <optional>
#include <vector>

namespace catur {

/// What a presentation's panel has when a class takes part.
class ClassPanel {
public:
    /// The pupil who has been called, or else `title`; and the timer while it runs. Cuts its room off the top.
    void header(Gui& gui, Rect& panel, const ClassAnswers& answers, const Phrase& title);
    /// The teams' scores, the picker and the timer. Cuts its room off the bottom.
    void tools(Gui& gui, Rect& panel, const ClassAnswers& answers, float height);
    /// Fills `area` with a quiz's choices, and the names or the numbers to touch.
    void show_of_hands(Gui& gui, Rect area, const ClassAnswers& answers);

private:
    void timer(Gui& gui, Rect& row);
    void asking_tools(Gui& gui, Rect row, const ClassAnswers& answers);
    bool counts_only(const ClassAnswers& answers) const { return is_counting_ || answers.names().empty(); }

    bool is_counting_ = false;
    int timer_seconds_ = 0; ///< that it was set for; 0 while it is off
    double timer_ends_ = 0;
    bool has_rung_ = false;
    std::size_t timed_step_ = 0;
};

} // namespace catur

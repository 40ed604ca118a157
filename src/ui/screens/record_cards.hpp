#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

// Parts of pages that see to it that nobody's work is lost or counted twice. Each draws nothing until it is needed.

/// Asks whether profiles that look alike are one pupil.
void merge_questions(Gui& gui, Rect& rest);

/// In a browser, reminds a learner to keep a results file.
void results_reminder(Gui& gui, Rect& rest);

/// Offers the learner's results as a file, after asking for their name if need be.
void save_own_results(Gui& gui);

} // namespace catur

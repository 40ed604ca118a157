#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// The user's own lessons, as a learner sees them.
void own_lesson_cards(Gui& gui, Rect& rest);
/// The same for the teacher, and the imported collections too. Either can be added to `homework`.
void own_material_cards(Gui& gui, Rect& rest, Homework& homework);

/// Its file and its problems, to copy or delete it.
void open_lesson_details(Gui& gui, const OwnLesson& own);

} // namespace catur

#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// The user's own lessons under a heading: for a pupil to take, or with a teacher's links. Cuts from `rest`.
void own_lesson_cards(Gui& gui, Rect& rest, bool for_teacher);

} // namespace catur

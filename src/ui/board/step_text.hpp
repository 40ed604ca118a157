#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

struct StepTextResult {
    bool wants_replay = false;
};

/// The step's words, its goal, its choices and the feedback, from the top of `area`. They shrink a little to fit
/// before they scroll. `is_new` scrolls to what has just changed.
StepTextResult step_text(Gui& gui, Rect area, const Scene& scene, bool is_new);

} // namespace catur

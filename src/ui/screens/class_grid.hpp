#pragma once

#include "app/profiles/achievement.hpp"
#include "ui/toolkit/gui.hpp"

namespace catur {

/// Pupils by lessons, in as many blocks as the width asks for. Cuts its room off the top of `rest`.
void class_grid(Gui& gui, Rect& rest, const std::vector<const Achievement*>& pupils);

} // namespace catur

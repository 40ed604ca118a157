#pragma once

#include "gfx/renderer.hpp"
#include "ui/ui.hpp"

namespace catur {

// What a frame is made of, in a window and in a browser alike.

/// Does the app's long work for as much of a frame as can be spared.
void work_a_while(App& app);

/// Draws the screen as the latest step left it.
void render(Renderer& renderer, const Ui& ui);

} // namespace catur

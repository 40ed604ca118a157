#pragma once

#include "language/catalogue.hpp"

namespace catur {

// What the window does differently on Linux and on Windows.

/// GLFW's ways to make an OpenGL context, in the order to try them.
std::vector<int> context_apis();

/// Tells somebody who has no terminal to look at why there is no window.
void alert_no_window(const Catalogue& catalogue, const Phrase& why);

} // namespace catur

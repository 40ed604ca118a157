#pragma once

#include "app/app.hpp"

namespace catur {

/// Shows the app until its window is closed. Returns why there can be no window, if there cannot.
std::optional<Phrase> run_window(App& app);

} // namespace catur

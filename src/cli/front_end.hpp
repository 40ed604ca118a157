#pragma once

#include "app/app.hpp"
#include "cli/console.hpp"

namespace catur {

/// Shows the app in a window until it is closed. Returns why there can be no window, if there cannot.
using OpenWindow = std::function<std::optional<Phrase>(App&)>;

/// A command that ends in the window or in text mode.
struct Visit {
    /// Opens what was asked for, once it is known who is learning. False if it cannot; the app's notice says why.
    std::function<bool(App&)> open;
    bool text = false;
    bool needs_learner = true;
    bool shows_faults = false; ///< in the window, since whoever double-clicked a file has no terminal
};

Exit run_front_end(const Visit& visit, App& app, const Context& context, const OpenWindow& open_window);

} // namespace catur

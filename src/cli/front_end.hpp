#pragma once

#include "app/app.hpp"
#include "cli/console.hpp"

namespace catur {

/// Shows the app in a window until it is closed. Returns why there can be no window, if there cannot.
using OpenWindow = std::function<std::optional<Phrase>(App&)>;

/// A command line that ends in the window or in text mode.
struct Launch {
    std::optional<Command> command;
    bool text = false;
    bool shows_faults = false; ///< in the window, since whoever double-clicked a file has no terminal
};

Exit run_front_end(const Launch& launch, App& app, const Context& context, const OpenWindow& open_window);

} // namespace catur

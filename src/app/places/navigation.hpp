#pragma once

#include "app/app.hpp"

namespace catur {

// Where the open screen leads.

/// A button's words, and what it asks for.
struct Way {
    Phrase words;
    Command command;
};

/// Out of the board on show, to the list that it came from.
Way way_up(const App& app);
/// From the end of the open lesson or set.
Way way_on(const App& app);

/// The game that the open lesson has prepared for, or null.
SharedRules game_after(const App& app);

} // namespace catur

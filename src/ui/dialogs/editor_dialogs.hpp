#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

// What the buttons of the lesson editor open. Steps are counted from 0.

void open_new_lesson(Gui& gui);
void open_new_step(Gui& gui);
/// With no step, of the lesson's title.
void open_words(Gui& gui, std::optional<std::size_t> at);
/// With no step, of a new question.
void open_choices(Gui& gui, std::optional<std::size_t> at);
void open_goal(Gui& gui, std::size_t at);

/// What the app has found out about a board as one kind of step.
Phrase trial_words(const App& app);
/// In the order of step_recipes().
std::vector<Phrase> recipe_names();

} // namespace catur

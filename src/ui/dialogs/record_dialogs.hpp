#pragma once

#include "ui/dialogs/form_dialog.hpp"

namespace catur {

/// The deleted profiles, to bring back. Only the teacher's way in can empty it.
void open_bin(Gui& gui, bool for_teacher);

/// For a profile's own dialog: to merge it with another, and to undo each merge into it.
std::vector<MenuItem> merge_items(const App& app, const Profile& profile);

/// The app's warnings in full, and the way to save the results elsewhere if they call for that.
void open_warnings(Gui& gui);

/// For when Catur is closed with work that it cannot save.
std::shared_ptr<Dialog> unsaved_work_dialog(const App& app);

} // namespace catur

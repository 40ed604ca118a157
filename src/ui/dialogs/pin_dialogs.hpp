#pragma once

#include "ui/dialogs/dialog.hpp"

#include <memory>

namespace catur {

/// For as long as the app asks for the teacher's PIN.
std::shared_ptr<Dialog> pin_dialog();

/// Asks for a new PIN twice, and then shows its rescue code.
void open_new_pin(Gui& gui);

} // namespace catur

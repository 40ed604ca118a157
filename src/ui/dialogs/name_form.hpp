#pragma once

#include "ui/dialogs/form_dialog.hpp"

namespace catur {

/// Asks for a name and a class, starting from those of `profile`. The first button stays open until there is a
/// name.
void open_name_form(Gui& gui, Phrase title, const Profile& profile, Phrase deed,
                    const std::function<void(Gui&, const std::string& name, const std::string& school_class)>& save,
                    std::vector<FormDialog::Button> more_buttons = {}, std::vector<MenuItem> menu = {});

} // namespace catur

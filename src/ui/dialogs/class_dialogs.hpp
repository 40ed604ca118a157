#pragma once

#include "app/class/pupil_report.hpp"
#include "ui/dialogs/form_dialog.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace catur {

/// Of the pupils who have a name.
std::vector<std::string> known_classes(const App& app);

/// A button that names the class on show and offers the others.
Tool class_chooser(const std::optional<std::string>& school_class);

/// To paste, type or open a list.
void open_class_list(Gui& gui);

/// Adds fields for whom homework is for and when it is due, starting from those given. Returns how to read them.
std::function<std::pair<std::string, Day>(const FormDialog::Fields&)>
add_homework_fields(const App& app, FormDialog::Fields& fields, const std::string& school_class, Day due);

/// To put the teacher's own mark, or sentence, in place of Catur's.
void open_mark(Gui& gui, const PupilReport& pupil);
void open_comment(Gui& gui, const PupilReport& pupil);

} // namespace catur

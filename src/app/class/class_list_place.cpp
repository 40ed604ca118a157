#include "app/class/class_list_place.hpp"

#include "app/profiles/class_list.hpp"
#include "base/dispatch.hpp"
#include "base/lists.hpp"

namespace catur {
namespace {

Outcome preview_list(const command::PreviewClassList& wanted, const PlaceStack& places) {
    auto table = read_class_table(wanted.text);
    if (!table)
        return Outcome::failure(table.error());
    table->school_class = tidy_name(wanted.school_class);
    return Outcome::going(places.replace(std::make_unique<ClassListPlace>(std::move(*table))));
}

void set_column(ClassTable& table, command::SetListColumn wanted) {
    if (wanted.column >= table.columns.size())
        return;
    const bool was_name = std::exchange(table.columns[wanted.column], wanted.use) == ClassTable::Use::name;
    // Lines that the teacher has ticked stay as they are, unless the names are now somewhere else.
    if (was_name != (wanted.use == ClassTable::Use::name))
        table.guess_lines();
}

Outcome use_list(const std::vector<Profile>& pupils, Desk& desk) {
    if (const Phrase fault = fault_of_class_list(pupils); !fault.empty())
        return Outcome::failure(fault);
    desk.choose_class(pupils.front().school_class);
    return Outcome::running({command::AddClassList{pupils}, command::Back{}});
}

} // namespace

Outcome carry_out(const ClassListCommand& command, PlaceStack& places, Desk& desk) {
    auto* open = places.top_as<ClassListPlace>();
    if (open == nullptr && !std::holds_alternative<command::PreviewClassList>(command))
        return Outcome::ignored();
    return dispatch(
        command, [&](const command::PreviewClassList& wanted) { return preview_list(wanted, places); },
        [&](command::SetListColumn wanted) {
            return open->change([&](ClassTable& table) { set_column(table, wanted); });
        },
        [&](command::ToggleListLine wanted) {
            return open->change([&](ClassTable& table) {
                if (wanted.line < table.lines.size())
                    table.lines[wanted.line].is_pupil = !table.lines[wanted.line].is_pupil;
            });
        },
        [&](const command::SetListClass& wanted) {
            return open->change([&](ClassTable& table) { table.school_class = tidy_name(wanted.school_class); });
        },
        [&](command::UseClassList) { return use_list(open->pupils(), desk); });
}

} // namespace catur

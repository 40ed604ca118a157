#include "ui/screens/class/class_list_screen.hpp"

#include "app/class/class_list_place.hpp"
#include "app/profiles/class_list.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/screens/step_cards.hpp"
#include "ui/screens/top_bar.hpp"
#include "ui/toolkit/table.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace catur {
namespace {

using ListUse = ClassTable::Use;

constexpr std::array list_uses{"none", "name", "surname", "class"};

Phrase use_words(ListUse use) {
    return say(std::string("roll.use.") + list_uses[static_cast<std::size_t>(use)]);
}

void open_column_menu(Gui& gui, std::size_t column, ListUse now) {
    std::vector<MenuItem> items;
    for (const ListUse use : {ListUse::name, ListUse::surname, ListUse::school_class, ListUse::none})
        items.push_back(asking(std::string("use-") + list_uses[static_cast<std::size_t>(use)], use_words(use),
                               command::SetListColumn{column, use}, use == now ? Look::chosen : Look::plain));
    open_menu(gui, say("roll.column"), std::move(items));
}

void open_list_class(Gui& gui) {
    const auto save = [](Gui& in, const FormDialog::Fields& fields) {
        in.ask(command::SetListClass{fields[0].input.text()});
        return true;
    };
    open_form(gui, {say("roll.use.class"),
                    say("roll.class.about"),
                    {text_field(say("roll.use.class"), gui.app().place<ClassListPlace>()->table().school_class,
                                longest_name)},
                    {{"confirm", say("dialog.save"), Look::primary, save}}});
}

/// "Class 4A: 18 and Class 4B: 17"
Phrase class_sizes(const std::vector<Profile>& pupils) {
    std::map<std::string, int> sizes;
    for (const Profile& pupil : pupils)
        ++sizes[pupil.school_class];
    std::vector<Phrase> parts;
    for (const auto& [school_class, size] : sizes)
        parts.push_back(parts.size() < 12
                            ? say("roll.size").with("class", class_title(school_class)).with("count", size)
                            : Phrase::literal("…"));
    parts.resize(std::min<std::size_t>(parts.size(), 13));
    return Phrase::all_of(parts);
}

Table list_table(const ClassTable& list) {
    // The columns that are kept come first, since a school's table can have sixty.
    std::vector<std::size_t> order(list.columns.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_partition(order.begin(), order.end(),
                          [&](std::size_t column) { return list.columns[column] != ListUse::none; });
    Table table{.name = "column",
                .row_name = "line",
                .columns = {{say("roll.is-pupil"), 80}},
                .rows = list.lines.size(),
                .sorts = false};
    for (const std::size_t column : order) {
        const ListUse use = list.columns[column];
        table.columns.push_back({say("roll.heading").with("use", use_words(use)),
                                 use == ListUse::name ? 200.0F : 130.0F,
                                 [column, use](Gui& in) { open_column_menu(in, column, use); }});
    }
    table.cell = [&list, order](std::size_t row, std::size_t shown) {
        using Style = Table::Cell::Style;
        const ClassTable::Line& line = list.lines[row];
        if (shown == 0)
            return Table::Cell{say(line.is_pupil ? "roll.yes" : "roll.no"),
                               line.is_pupil ? Style::good : Style::idle};
        const std::size_t column = order[shown - 1];
        return Table::Cell{Phrase::literal(column < line.cells.size() ? line.cells[column] : ""),
                           line.is_pupil && list.columns[column] != ListUse::none ? Style::bold : Style::quiet};
    };
    table.press = [](Gui& in, std::size_t row) { in.ask(command::ToggleListLine{row}); };
    return table;
}

} // namespace

void class_list_screen(Gui& gui) {
    const ClassListPlace& place = *gui.app().place<ClassListPlace>();
    const int count = count_of(place.pupils());
    tab_page(gui, "class-list", [&](Rect& rest) {
        page_title(gui, rest, place.title());
        prose(gui, rest, count > 0 ? class_sizes(place.pupils()) : say("roll.nobody"), {19, Weight::bold},
              count > 0 ? gui.colours().ink : gui.colours().refused, true);
        tool_buttons(gui, rest,
                     {asking("add-pupils", say("roll.add").with("count", count), command::UseClassList{},
                             count > 0 ? Look::primary : Look::disabled),
                      {"set-class", say("roll.set-class"), open_list_class}});
        prose(gui, rest, say("roll.about"), {16}, gui.colours().quiet_ink);
        draw_table(gui, rest, list_table(place.table()));
    });
}

} // namespace catur

#include "ui/screens/class/pupil_table.hpp"

#include "app/class/class_place.hpp"
#include "app/profiles/class_list.hpp"
#include "ui/dialogs/class_dialogs.hpp"
#include "ui/toolkit/page.hpp"

namespace catur {

void pupil_table(Gui& gui, Rect& rest, const std::string& name, const ClassReport& report,
                 const std::vector<PupilColumn>& columns) {
    Table table{name, "pupil", {{say("class.pupil"), 190}}, report.pupils.size()};
    for (const PupilColumn& column : columns)
        table.columns.push_back({column.title, column.width});
    table.cell = [&](std::size_t row, std::size_t column) {
        const PupilReport& pupil = report.pupils[row];
        const std::string& school_class = pupil.done.profile.school_class;
        if (column > 0)
            return columns[column - 1].cell(pupil);
        return Table::Cell{report.school_class || school_class.empty()
                               ? pupil.title
                               : say("profile.with-class").with("name", pupil.title).with("class", school_class),
                           Table::Cell::Style::link};
    };
    table.press = [&](Gui& in, std::size_t row) { in.ask(command::ShowPupil{report.pupils[row].done.profile.id}); };
    draw_table(gui, rest, table);
}

Table::Cell score_cell(Score score) {
    return {score_words(score), Table::Cell::Style::plain, score.percent().value_or(-1)};
}

PupilColumn mark_column() {
    return {say("marks.mark"), 70, [](const PupilReport& pupil) {
                return Table::Cell{mark_words(pupil.mark()), Table::Cell::Style::bold, pupil.mark().value_or(-1)};
            }};
}

PupilColumn homework_column(const ClassReport& report, std::size_t at) {
    return {homework_title(report.book.homework[at].title), 160, [at](const PupilReport& pupil) {
                using Style = Table::Cell::Style;
                const HomeworkState& state = pupil.homework[at];
                if (!state.is_set)
                    return Table::Cell{state.words(), Style::plain, 101};
                if (!state.is_handed_in)
                    return Table::Cell{state.words(), Style::idle, -1};
                return Table::Cell{state.words(), state.is_done() ? Style::good : Style::bad,
                                   state.score.percent().value_or(100)};
            }};
}

bool shows_no_pupils(Gui& gui, Rect& rest, const ClassReport& report) {
    if (!report.pupils.empty())
        return false;
    const auto* place = gui.app().place<ClassPlace>();
    const bool is_reading = place != nullptr && !place->is_read();
    prose(gui, rest, say(is_reading ? "class.reading" : "class.empty"), {20}, gui.colours().quiet_ink);
    if (!is_reading)
        tool_buttons(
            gui, rest,
            {Tool{"add-list", say("profile.add-list"), open_class_list, Look::primary}.with(Icon::person_plus)});
    return true;
}

} // namespace catur

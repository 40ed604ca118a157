#pragma once

#include "app/class/class_report.hpp"
#include "ui/toolkit/table.hpp"

#include <functional>
#include <string>
#include <vector>

namespace catur {

/// A column of a table of pupils.
struct PupilColumn {
    Phrase title;
    float width = 120;
    std::function<Table::Cell(const PupilReport&)> cell;
};

/// A row for each pupil, which leads to their page. Their names come before `columns`.
void pupil_table(Gui& gui, Rect& rest, const std::string& name, const ClassReport& report,
                 const std::vector<PupilColumn>& columns);

PupilColumn mark_column();
/// That one of the gradebook's.
PupilColumn homework_column(const ClassReport& report, std::size_t at);
Table::Cell score_cell(Score score);

/// Says so and returns true, if there are no pupils or they are still being read.
bool shows_no_pupils(Gui& gui, Rect& rest, const ClassReport& report);

} // namespace catur

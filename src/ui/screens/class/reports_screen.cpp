#include "ui/screens/class/reports_screen.hpp"

#include "app/class/class_place.hpp"
#include "base/lists.hpp"
#include "ui/dialogs/class_dialogs.hpp"
#include "ui/screens/class/pupil_table.hpp"
#include "ui/screens/step_cards.hpp"
#include "ui/screens/top_bar.hpp"
#include "ui/toolkit/page.hpp"

#include <array>

namespace catur {
namespace {

void report_files(Gui& gui, Rect& rest) {
    using Kind = command::Export::Kind;
    const auto file = [](const std::string& name, Icon icon, Kind kind) {
        return std::pair(Card{name, icon, say("marks." + name), say("marks." + name + ".about")}, kind);
    };
    const std::array files{file("pages", Icon::printer, Kind::pupil_pages),
                           file("certificates", Icon::award, Kind::certificates),
                           file("sheet", Icon::table, Kind::marks_sheet)};
    const Grid grid = cut_grid(gui, rest, count_of(files), 370, 90);
    for (int at = 0; at < count_of(files); ++at)
        if (icon_card(gui, grid.cell(at), files[at].first))
            gui.ask(command::Export{files[at].second});
}

void open_terms(Gui& gui) {
    const ClassPlace& place = *gui.app().place<ClassPlace>();
    FormDialog::Content content{say("marks.terms"), say("marks.terms.about")};
    for (int term = 1; term <= place.latest_term() + 1; ++term)
        content.menu.push_back(
            asking("term-" + std::to_string(term),
                   say(term > place.latest_term() ? "marks.new-term" : "marks.term").with("number", term),
                   command::SetTerm{term}, term == place.report().book.term ? Look::chosen : Look::plain));
    open_form(gui, std::move(content));
}

std::vector<PupilColumn> working_columns() {
    std::vector<PupilColumn> columns{mark_column()};
    const auto parts = PupilReport().parts();
    for (std::size_t part = 0; part < parts.size(); ++part) {
        columns.push_back(
            {parts[part].first, 150, [part](const PupilReport& pupil) {
                 const Score score = pupil.parts()[part].second;
                 Table::Cell cell = score_cell(score);
                 if (score.of > 0)
                     cell.text = say("marks.share").with("score", cell.text).with("percent", *score.percent());
                 return cell;
             }});
    }
    columns.push_back({say("marks.worked-out"), 110, [](const PupilReport& pupil) {
                           return Table::Cell{mark_words(pupil.worked_out()),
                                              pupil.overrides.mark ? Table::Cell::Style::idle
                                                                   : Table::Cell::Style::plain,
                                              pupil.worked_out().value_or(-1)};
                       }});
    return columns;
}

} // namespace

void reports_screen(Gui& gui) {
    const ClassPlace& place = *gui.app().place<ClassPlace>();
    const ClassReport& report = place.report();
    tab_page(gui, "reports", [&](Rect& rest) {
        page_title(gui, rest, place.title());
        if (shows_no_pupils(gui, rest, report))
            return;
        tool_buttons(
            gui, rest,
            {class_chooser(report.school_class),
             {"terms", say("marks.term").with("number", report.book.term), open_terms},
             asking("save-csv", say("export.csv"), command::Export{command::Export::Kind::class_csv}),
             asking("save-all", say("class.save-all"), command::Export{command::Export::Kind::all_results})},
            40);
        report_files(gui, rest);
        prose(gui, rest, Phrase::sentences({say("marks.how"), say("marks.how.change")}), {16},
              gui.colours().quiet_ink);
        pupil_table(gui, rest, "working", report, working_columns());
    });
}

} // namespace catur

#include "ui/screens/class/class_screen.hpp"

#include "app/class/class_place.hpp"
#include "base/lists.hpp"
#include "ui/board/small_board.hpp"
#include "ui/dialogs/class_dialogs.hpp"
#include "ui/screens/class/pupil_table.hpp"
#include "ui/screens/record_cards.hpp"
#include "ui/screens/top_bar.hpp"
#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/page.hpp"

#include <algorithm>

namespace catur {
namespace {

void class_header(Gui& gui, Rect& rest, const ClassReport& report) {
    const Look look = report.pupils.empty() ? Look::disabled : Look::plain;
    const std::vector<Tool> tools{
        asking("collect", say("class.collect"), command::AskForFile{FileKind::results}).with(Icon::inbox),
        asking("marks", say("class.page.marks"), command::Show{Screen::marking}, look).with(Icon::pencil),
        asking("reports", say("class.page.reports"), command::Show{Screen::reports}, look).with(Icon::printer),
        asking("tournament", say("class.page.tournament"), command::Show{Screen::tournament}, look)
            .with(Icon::trophy)};
    Rect row = rest.cut_top(gui.px(44), gui.px(8));
    const float width = tools_width(gui, tools, 42);
    const bool shares_row = row.width > width + gui.px(340);
    Rect beside = shares_row ? row.cut_right(width + gui.px(8)) : Rect();

    const Tool chooser = class_chooser(report.school_class);
    const Type type{30, Weight::bold};
    Rect title =
        row.cut_left(std::min(gui.width_of(report.title(), type) + gui.px(32), row.width - gui.px(90)), gui.px(10));
    if (gui.control({chooser.name, Control::Role::button, chooser.words, title}, gui.px(8)).pressed)
        chooser.press(gui);
    tool_icon(Icon::chevron, title.cut_right(gui.px(20), gui.px(8)).band(gui.px(20)), gui.colours().ink);
    gui.name_label(report.title(), type, title, gui.colours().ink);
    const Phrase size = say("class.size").with("count", count_of(report.pupils));
    gui.name_label(gui.app().place<ClassPlace>()->latest_term() > 1
                       ? say("play.listed")
                             .with("first", size)
                             .with("second", say("marks.term").with("number", report.book.term))
                       : size,
                   {16}, row, gui.colours().quiet_ink);
    tool_buttons(gui, shares_row ? beside : rest, tools, 42);
}

struct NewsCard {
    std::variant<const Diagram*, Icon> picture;
    Phrase title;
    Phrase text;
    std::vector<Tool> links;
};

void news_card(Gui& gui, Rect rect, const NewsCard& card) {
    canvas::card(rect, gui.colours().card, gui.colours().line, gui.px(14));
    Rect inner = rect.inset(gui.px(11));
    if (rect.width > gui.px(340)) {
        const Rect picture = inner.cut_left(inner.height, gui.px(14));
        if (const auto* diagram = std::get_if<const Diagram*>(&card.picture)) {
            small_board(gui, picture, **diagram, Color::white);
        } else {
            canvas::fill(picture, gui.colours().page, gui.px(10));
            tool_icon(std::get<Icon>(card.picture), picture.inset(picture.width / 4), gui.colours().quiet_ink);
        }
    }
    gui.name_label(card.title, {17, Weight::bold}, inner.cut_top(gui.px(26)), gui.colours().ink);
    Rect row = inner.cut_bottom(gui.px(26));
    gui.name_label(card.text, {15}, inner, gui.colours().quiet_ink);
    link_row(gui, row, card.links);
}

Phrase who_needs(const Reteaching& weak, std::size_t most) {
    std::vector<Phrase> names{some_names(weak.pupils, most)};
    if (weak.pupils.empty())
        names.clear();
    if (weak.unnamed_misses > 0)
        names.push_back(say("class.unnamed").with("count", weak.unnamed_misses));
    return names.size() == 1 ? names[0] : say("play.listed").with("first", names[0]).with("second", names[1]);
}

void open_every_need(Gui& gui) {
    std::vector<Phrase> lines;
    for (const Reteaching& weak : gui.app().place<ClassPlace>()->report().teach_again)
        lines.push_back(say("class.need").with("title", weak.topic->title).with("names", who_needs(weak, 100)));
    open_form(gui, {say("class.teach-again"), Phrase::paragraphs(lines)});
}

NewsCard need_card(const Reteaching& weak) {
    const std::string name = "again-" + weak.topic->key;
    return {&weak.diagram,
            weak.topic->title,
            who_needs(weak, 5),
            {asking(name + "-present", say("classroom.present"), command::Present{weak.topic->to_present}),
             asking(name + "-print", say("classroom.worksheet"), command::OrderWorksheet{weak.topic->to_print})}};
}

NewsCard homework_card(const ClassReport& report, std::size_t at) {
    const Assignment& homework = report.book.homework[at];
    std::vector<Phrase> missing;
    int total = 0;
    for (const PupilReport& pupil : report.pupils) {
        total += pupil.homework[at].is_set ? 1 : 0;
        if (pupil.homework[at].is_set && !pupil.homework[at].is_handed_in)
            missing.push_back(pupil.short_name);
    }
    return {Icon::journal,
            say("homework.handed-in")
                .with("title", homework.title)
                .with("done", total - count_of(missing))
                .with("total", total),
            missing.empty() ? say("homework.all-in")
                            : say("homework.waiting").with("names", some_names(missing, 4)),
            {asking("homework", say("homework.see"), command::ShowHomework{homework.id})}};
}

void class_news(Gui& gui, Rect& rest, const ClassPlace& place) {
    const ClassReport& report = place.report();
    std::vector<NewsCard> others;
    if (const auto at = place.homework())
        others.push_back(homework_card(report, *at));
    if (!report.ahead.empty())
        others.push_back({Icon::award,
                          say("class.ahead"),
                          some_names(report.ahead, 5),
                          {{"ahead", say("class.who"), [&](Gui& in) {
                                open_form(in, {say("class.ahead"), Phrase::paragraphs({Phrase::all_of(report.ahead),
                                                                                       say("class.ahead.about")})});
                            }}}});
    std::vector<NewsCard> cards;
    for (const Reteaching& weak : report.teach_again)
        if (cards.size() + others.size() < (others.empty() ? 3U : 6U))
            cards.push_back(need_card(weak));
    append(cards, others);

    Rect row = rest.cut_top(gui.px(40), gui.px(4));
    gui.label(say("class.teach-again"), {22, Weight::bold},
              row.cut_left(std::min(gui.width_of(say("class.teach-again"), {22, Weight::bold}) + 1, row.width / 2),
                           gui.px(16)),
              gui.colours().ink);
    std::vector<Tool> links{asking("quick-quiz", say("class.quick-quiz"), command::QuickQuiz{})};
    if (!report.teach_again.empty())
        links.push_back({"every-need", say("class.every-need"), open_every_need});
    link_row(gui, row, links);
    if (report.teach_again.empty())
        prose(gui, rest, say("class.no-needs"), {16}, gui.colours().quiet_ink);
    const Grid grid = cut_grid(gui, rest, count_of(cards), 370, 120);
    for (int at = 0; at < count_of(cards); ++at)
        news_card(gui, grid.cell(at), cards[at]);
}

Table::Cell needs_cell(const PupilReport& pupil) {
    if (pupil.needs.empty())
        return {};
    const Phrase first = pupil.needs.front().topic->title;
    return {pupil.needs.size() == 1
                ? first
                : say("class.and-more").with("title", first).with("count", count_of(pupil.needs) - 1),
            Table::Cell::Style::bad, -count_of(pupil.needs)};
}

std::vector<PupilColumn> glance_columns(const Gui& gui, const ClassPlace& place) {
    const int lessons = std::max(count_of(gui.app().library().course().lessons()), 1);
    const ClassReport& report = place.report();
    std::vector<PupilColumn> columns{mark_column(),
                                     {say("class.needs"), gui.is_upright() ? 150.0F : 210.0F, needs_cell}};
    if (const auto at = place.homework())
        columns.push_back(homework_column(report, *at));
    if (!report.sheets.empty()) {
        const PrintedSheet& sheet = report.book.sheets[report.sheets.back()];
        columns.push_back({say("sheet.title").with("title", sheet.title), 140,
                           [&sheet, at = report.sheets.back()](const PupilReport& pupil) {
                               return score_cell(pupil.sheets[at].score
                                                     ? Score{*pupil.sheets[at].score, sheet.length()}
                                                     : Score());
                           }});
    }
    columns.push_back(
        {say("marks.in-class"), 110, [](const PupilReport& pupil) { return score_cell(pupil.in_class); }});
    columns.push_back({say("marks.sheet.lessons"), 130, [lessons](const PupilReport& pupil) {
                           return Table::Cell{mark_words(pupil.done.lessons_done), Table::Cell::Style::meter,
                                              100 * pupil.done.lessons_done / lessons};
                       }});
    return columns;
}

} // namespace

void class_screen(Gui& gui) {
    const ClassPlace& place = *gui.app().place<ClassPlace>();
    tab_page(gui, "pupils", [&](Rect& rest) {
        class_header(gui, rest, place.report());
        merge_questions(gui, rest);
        if (shows_no_pupils(gui, rest, place.report()))
            return;
        class_news(gui, rest, place);
        Rect row = rest.cut_top(gui.px(36), gui.px(4));
        if (link(gui, "by-lesson", row, say("class.by-lesson"), Align::right))
            gui.ask(command::Show{Screen::lesson_grid});
        gui.label(say("class.every-pupil"), {22, Weight::bold}, row, gui.colours().ink);
        pupil_table(gui, rest, "glance", place.report(), glance_columns(gui, place));
    });
}

} // namespace catur

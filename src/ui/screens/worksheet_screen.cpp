#include "ui/screens/worksheet_screen.hpp"

#include "app/paper/worksheet_place.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/names.hpp"
#include "ui/board/small_board.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/screens/step_cards.hpp"
#include "ui/screens/top_bar.hpp"
#include "ui/toolkit/canvas.hpp"

namespace catur {
namespace {

void how_many(Gui& gui, Rect& rest, SheetOrder& order, const SheetPlan& plan) {
    const bool is_pool = order.sources.size() > 1 || order.sources[0].is_pool();
    std::vector<int> counts{4, 6, 9, 12, 18};
    std::erase_if(counts, [&](int count) { return !is_pool && count >= count_of(plan.candidates); });
    std::vector<Phrase> words;
    words.reserve(counts.size() + 1);
    for (const int count : counts)
        words.push_back(Phrase::literal(std::to_string(count)));
    if (!is_pool) {
        counts.push_back(0);
        words.push_back(say("sheet.all"));
    }
    const int now = order.only.empty() ? (order.count == 0 && is_pool ? SheetOrder::usual_count : order.count) : -1;
    if (const auto chosen = labelled_options(gui, "count", rest, say("sheet.how-many"), words,
                                             std::find(counts.begin(), counts.end(), now) - counts.begin())) {
        order.count = counts[*chosen];
        order.only.clear();
    }
}

void how_hard(Gui& gui, Rect& rest, SheetOrder& order) {
    std::vector<Phrase> words;
    words.reserve(level_names.size());
    for (const std::string_view level : level_names)
        words.push_back(say("sheet.level", level));
    if (const auto chosen = labelled_options(gui, "level", rest, say("sheet.how-hard"), words,
                                             static_cast<std::size_t>(order.level))) {
        order.level = static_cast<SheetOrder::Level>(*chosen);
        order.only.clear();
    }
}

void open_mixing(Gui& gui, const SheetOrder& order) {
    std::vector<MenuItem> items;
    for (const ThemeFacts& facts : all_themes()) {
        if (facts.kind == ThemeFacts::Kind::other)
            continue;
        SheetOrder other = order;
        other.only.clear();
        const auto is_it = [&](const Material& each) {
            return each.kind == Material::Kind::class_set && each.name == facts.name;
        };
        const bool is_there = std::erase_if(other.sources, is_it) > 0;
        if (!is_there)
            other.sources.push_back(Material::of(facts.theme));
        other.style.is_mixed = other.style.is_mixed || !is_there;
        if (!other.sources.empty() && count_of(other.sources) <= SheetOrder::most_sources)
            items.push_back(
                asking("mix-" + std::string(facts.name),
                       say(is_there ? "sheet.without" : "sheet.with").with("title", theme_title(facts.theme)),
                       command::ChangeWorksheet{other}));
    }
    open_menu(gui, say("sheet.mix"), std::move(items));
}

void open_first_number(Gui& gui, const SheetOrder& order, int most) {
    const auto go = [order, most](Gui& in, const FormDialog::Fields& fields) {
        SheetOrder other = order;
        other.first = std::clamp(whole_number(trim(fields[0].input.text())).value_or(1), 1, most);
        other.only.clear();
        in.ask(command::ChangeWorksheet{other});
        return true;
    };
    open_form(gui, {say("classroom.worksheet"),
                    {},
                    {text_field(say("collection.first").with("most", most), std::to_string(order.first), 7)},
                    {{"confirm", say("dialog.save"), Look::primary, go}}});
}

void extras(Gui& gui, Rect& rest, SheetOrder& order, const SheetPlan& plan) {
    const auto toggle = [](const std::string& name, bool& is_on) {
        return Tool{name, say("sheet." + name), [&is_on](Gui&) { is_on = !is_on; },
                    is_on ? Look::chosen : Look::plain};
    };
    gui.label(say("sheet.extras"), {15, Weight::bold}, rest.cut_top(gui.px(28)), gui.colours().quiet_ink);
    tool_buttons(gui, rest,
                 {toggle("mixed", order.style.is_mixed), toggle("versions", order.has_versions),
                  toggle("answer-line", order.style.has_answer_lines),
                  toggle("score-box", order.style.has_score_box)},
                 40);
    std::vector<Tool> tools{{"mix", say("sheet.mix"), [&](Gui& in) { open_mixing(in, order); }}};
    if (plan.in_collection > 0)
        tools.push_back({"first", say("sheet.first").with("number", order.first),
                         [&](Gui& in) { open_first_number(in, order, plan.in_collection); }});
    if (any_of(order.sources, [](const Material& each) { return each.kind == Material::Kind::class_set; }))
        tools.push_back({"others", say("sheet.others"), [&](Gui&) {
                             order.seed = Dice(order.seed).roll();
                             order.only.clear();
                         }});
    tool_buttons(gui, rest, tools, 40);
}

/// Grey lines stand for words.
void sketch_words(Rect room, std::size_t letters, float pitch) {
    const auto on_a_line = static_cast<std::size_t>(std::max(room.width / pitch * 2.2F, 1.0F));
    for (std::size_t done = 0; done < letters && room.height >= pitch; done += on_a_line)
        canvas::fill(room.cut_top(pitch).band(pitch * 0.4F), rgb(0xcfcac2));
}

void sketch_exercise(Gui& gui, Rect cell, const PaperExercise& exercise, const Sheet& sheet, float millimetre) {
    canvas::fill(cell.cut_top(1, millimetre), shade);
    if (sheet.style.has_answer_lines)
        canvas::fill(cell.cut_bottom(1, 4 * millimetre), rgb(0x8a857d));
    const bool is_narrow = cell.width < 70 * millimetre;
    const float size = std::min((is_narrow ? 46 : 54) * millimetre, cell.height - 4 * millimetre);
    Rect words = cell;
    small_board(gui, {cell.x, cell.y, size, size}, exercise.diagram, exercise.viewpoint);
    if (is_narrow)
        words.cut_top(size + millimetre);
    else
        words.cut_left(size + 2 * millimetre);
    sketch_words(words, length_of(exercise, sheet.style, gui.app().catalogue()) / 2, 4 * millimetre);
}

void sketch_page(Gui& gui, Rect paper, const Sheet& sheet, SheetLayout layout, std::size_t version, int page) {
    if (!canvas::is_in_view(paper))
        return;
    const float millimetre = paper.width / 210;
    canvas::card(paper, pure_white, gui.colours().strong_line, 2);
    Rect inner = paper.inset(12 * millimetre);
    Rect head = inner.cut_top(13 * millimetre, 3 * millimetre);
    if (sheet.style.has_score_box)
        canvas::outline(head.cut_right(25 * millimetre, 3 * millimetre), shade, millimetre, 1);
    canvas::fill(head.cut_right(50 * millimetre, 3 * millimetre).cut_bottom(1), shade);
    const Phrase letter = sheet.versions.size() > 1
                              ? Phrase::literal(std::string(1, static_cast<char>('A' + version)) + " ·")
                              : Phrase();
    gui.name_label(Phrase::sentences({letter, sheet.title}), {12, Weight::bold}, head, shade);
    const float gap = 4 * millimetre;
    const Grid cells{inner, layout.columns, (inner.height + gap) / static_cast<float>(layout.rows) - gap, gap};
    const std::vector<PaperExercise>& all = sheet.versions[version];
    for (int at = 0; at < layout.on_a_page() && page * layout.on_a_page() + at < count_of(all); ++at)
        sketch_exercise(gui, cells.cell(at), all[page * layout.on_a_page() + at], sheet, millimetre);
}

void sketch_pages(Gui& gui, Rect& rest, const Sheet& sheet, SheetLayout layout) {
    const int pages = layout.pages_for(count_of(sheet.versions.front()));
    const int all = pages * count_of(sheet.versions);
    const float gap = gui.px(12);
    const float across = all > 1 ? 2 : 1;
    const float width = std::floor(std::min((rest.width + gap) / across - gap, gui.px(330)));
    const Grid grid{
        {rest.x, rest.y, across * (width + gap) - gap, 0}, static_cast<int>(across), width * 297 / 210, gap};
    for (int at = 0; at < all; ++at)
        sketch_page(gui, grid.cell(at), sheet, layout, static_cast<std::size_t>(at / pages), at % pages);
    rest.cut_top(grid.height_of(all), gap);
}

void candidate_tiles(Gui& gui, Rect& rest, SheetOrder& order, const SheetPlan& plan) {
    heading(gui, rest, say("sheet.which"));
    prose(gui, rest, say("sheet.which.about"), {15}, gui.colours().quiet_ink);
    const Grid grid = cut_grid(gui, rest, count_of(plan.candidates), 138, 168);
    for (int at = 0; at < count_of(plan.candidates); ++at) {
        const SheetPlan::Candidate& each = plan.candidates[at];
        const Phrase label = say(each.is_chosen ? "sheet.on-it" : "sheet.not-on-it").with("number", each.number);
        Rect inner = grid.cell(at).inset(gui.px(8));
        const bool is_pressed =
            tile(gui, "exercise-" + std::to_string(each.number), grid.cell(at), label, each.is_chosen);
        gui.label(label, {14, Weight::bold}, inner.cut_bottom(gui.px(22), gui.px(2)),
                  each.is_chosen ? gui.colours().go : gui.colours().quiet_ink, Align::centre);
        const Rect board = Rect::around(inner.centre(), std::min(inner.width, inner.height));
        small_board(gui, board, each.exercise.diagram, each.exercise.viewpoint);
        if (!each.is_chosen)
            canvas::fill(board.inset(-2), faded(gui.colours().card, 0.5F));
        std::vector<int> only;
        for (const SheetPlan::Candidate& other : plan.candidates)
            if (is_pressed && other.is_chosen != (&other == &each))
                only.push_back(other.number);
        if (!only.empty() && count_of(only) <= SheetOrder::most_exercises)
            order.only = only;
    }
}

} // namespace

void worksheet_screen(Gui& gui) {
    const WorksheetPlace& place = *gui.app().place<WorksheetPlace>();
    const SheetPlan& plan = place.plan();
    const bool is_ready = plan.fault.empty() && !plan.sheet.versions.empty();
    const SheetLayout layout = layout_of(plan.sheet, gui.app().catalogue());
    SheetOrder order = place.order();
    tab_page(gui, "worksheet", [&](Rect& rest) {
        page_title(gui, rest, say("sheet.title").with("title", plan.sheet.title));
        const bool is_wide = rest.width > gui.px(900);
        Rect pages = rest;
        Rect options = is_wide ? pages.cut_left(gui.px(470), gui.px(24)) : rest;
        const int count = is_ready ? count_of(plan.sheet.versions.front()) : 0;
        prose(gui, options,
              is_ready ? say("sheet.size")
                             .with("exercises", say("check.exercises").with("count", count))
                             .with("count", layout.pages_for(count))
                       : plan.fault,
              {18}, is_ready ? gui.colours().ink : gui.colours().refused, true);
        tool_buttons(gui, options,
                     {asking("save-sheet", say("sheet.save"), command::SaveWorksheet{},
                             is_ready ? Look::primary : Look::disabled)});
        how_many(gui, options, order, plan);
        how_hard(gui, options, order);
        extras(gui, options, order, plan);
        pages.y = is_wide ? pages.y : options.y;
        if (is_ready)
            sketch_pages(gui, pages, plan.sheet, layout);
        rest.cut_top(std::max(options.y, pages.y) - rest.y);
        candidate_tiles(gui, rest, order, plan);
    });
    if (order != place.order())
        gui.ask(command::ChangeWorksheet{order});
}

} // namespace catur

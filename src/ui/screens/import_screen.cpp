#include "ui/screens/import_screen.hpp"

#include "app/author/import_place.hpp"
#include "base/lists.hpp"
#include "language/names.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/screens/step_cards.hpp"
#include "ui/screens/top_bar.hpp"

namespace catur {
namespace {

Phrase understood(const Import& import) {
    constexpr std::array formats{"pgn", "epd", "table", "lines"};
    std::vector<Phrase> counts;
    if (import.exercises() > 0)
        counts.push_back(say("check.exercises").with("count", import.exercises()));
    if (import.demos() > 0)
        counts.push_back(say("preview.demos").with("count", import.demos()));
    return Phrase::sentences(
        {say("preview.found")
             .with("what", Phrase::all_of(counts))
             .with("format", say("preview.format",
                                 import.is_study() ? "study" : formats[static_cast<std::size_t>(import.format())])),
         import.left_out().empty() ? Phrase() : say("preview.left-out").with("count", count_of(import.left_out())),
         import.is_collection() ? say("preview.collection") : Phrase()});
}

void rename_import(Gui& gui) {
    const auto save = [](Gui& in, const FormDialog::Fields& fields) {
        in.ask(command::RenameImport{fields[0].input.text()});
        return true;
    };
    open_form(gui, {say("editing.rename"),
                    {},
                    {text_field(say("author.title"), gui.app().place<ImportPlace>()->chosen_title(), 80)},
                    {{"confirm", say("dialog.save"), Look::primary, save}}});
}

void import_uses(Gui& gui, Rect& rest, const Import& import) {
    using Use = command::UseImport::Use;
    const auto use = [](const char* name, const char* key, Use which, Look look = Look::plain) {
        return asking(std::string("use-") + name, say(key), command::UseImport{which}, look);
    };
    std::vector<Tool> tools{use("practise", "practice.go", Use::practise, Look::primary),
                            use("present", "classroom.present", Use::present)};
    if (import.exercises() > 0)
        tools.push_back(use("worksheet", "classroom.worksheet", Use::worksheet));
    tools.push_back(use("homework", "homework.title", Use::homework));
    if (!import.is_collection())
        tools.push_back(use("edit", "profile.edit", Use::edit));
    tools.push_back(use("keep", "preview.keep", Use::keep));
    tool_buttons(gui, rest, tools);
}

void import_choices(Gui& gui, Rect& rest, const Import& import) {
    ImportOptions options = import.options();
    const bool is_wide = rest.width > gui.px(900);
    Rect second = rest;
    Rect first = is_wide ? second.cut_left(rest.width / 2) : rest;
    if (const auto chosen =
            labelled_options(gui, "as", first, say("preview.as"),
                             {say("preview.as.it-looks"), say("preview.as.exercises"), say("preview.as.demos")},
                             static_cast<std::size_t>(options.as)))
        options.as = static_cast<ImportOptions::As>(*chosen);
    second.y = is_wide ? second.y : first.y;
    if (const auto chosen =
            labelled_options(gui, "side", second, say("preview.side"),
                             {say("preview.as.it-looks"), side_name(Color::white), side_name(Color::black)},
                             options.side ? static_cast<std::size_t>(*options.side) + 1 : 0))
        options.side = *chosen > 0 ? std::optional(colors[*chosen - 1]) : std::nullopt;
    rest.cut_top(std::max(first.y, second.y) - rest.y);
    if (options != import.options())
        gui.ask(command::ReadImportAs{options});
}

void import_problems(Gui& gui, Rect& rest, const ImportPlace& place) {
    constexpr std::size_t most_in_sight = 3;
    const std::vector<Phrase> all = place.problems();
    const std::size_t left_out = place.import()->left_out().size();
    for (std::size_t at = 0; at < std::min(all.size(), most_in_sight); ++at)
        prose(gui, rest, all[at], {15}, at < left_out ? gui.colours().refused : gui.colours().quiet_ink, true);
    std::vector<Tool> tools{{"rename", say("editing.rename"), rename_import}};
    if (all.size() > most_in_sight)
        tools.insert(tools.begin(),
                     {"problems",
                      say("dialog.and-more").with("count", count_of(all) - static_cast<int>(most_in_sight)),
                      [&](Gui& in) { open_form(in, {say("dialog.details"), Phrase::paragraphs(all)}); }});
    if (place.import()->format() == SourceFormat::pgn && !place.import()->entries().empty())
        tools.push_back(asking("as-games", say("preview.as-games"), command::ListImportedGames{}));
    if (!place.import()->entries().empty() || all.size() > most_in_sight)
        tool_buttons(gui, rest, tools, 34);
}

} // namespace

void import_screen(Gui& gui) {
    const ImportPlace& place = *gui.app().place<ImportPlace>();
    const Import& import = *place.import();
    tab_page(gui, "import", [&](Rect& rest) {
        page_title(gui, rest, place.title());
        if (!import.is_done())
            return prose(gui, rest, say("preview.wait"), {18}, gui.colours().quiet_ink);
        prose(gui, rest, import.entries().empty() ? import.why_nothing() : understood(import), {18},
              gui.colours().ink);
        if (!import.entries().empty())
            import_uses(gui, rest, import);
        if (!import.entries().empty() || import.options() != ImportOptions())
            import_choices(gui, rest, import);
        import_problems(gui, rest, place);
        const Grid grid = cut_grid(gui, rest, count_of(place.cards()), 380, 176);
        for (int at = 0; at < count_of(place.cards()); ++at)
            step_cell(gui, grid.cell(at), at + 1, place.cards()[at]);
        if (const int more = import.exercises() + import.demos() - count_of(place.cards()); more > 0)
            prose(gui, rest, say("preview.more").with("count", more), {16}, gui.colours().quiet_ink);
    });
    if (gui.take(Key::enter) && !import.entries().empty())
        gui.ask(command::UseImport{});
}

} // namespace catur

#include "ui/screens/pupils_screen.hpp"

#include "app/class/class_place.hpp"
#include "app/profiles/class_list.hpp"
#include "base/lists.hpp"
#include "ui/screens/class_grid.hpp"
#include "ui/screens/record_cards.hpp"
#include "ui/screens/top_bar.hpp"
#include "ui/toolkit/bar_card.hpp"
#include "ui/toolkit/page.hpp"

namespace catur {
namespace {

using Export = command::Export;

void classes(Gui& gui, Rect& rest, const ClassOverview& overview) {
    if (overview.classes.size() < 2)
        return;
    std::vector<Phrase> options{say("class.all")};
    std::size_t chosen = 0;
    for (const std::string& each : overview.classes) {
        chosen = each == overview.chosen_class ? options.size() : chosen;
        options.push_back(each.empty() ? say("class.none") : class_title(each));
    }
    if (const auto pressed = option_row(gui, "class", rest, options, chosen))
        gui.ask(command::ChooseClass{pressed == 0 ? std::nullopt : std::optional(overview.classes[*pressed - 1])});
}

void broken_rules(Gui& gui, Rect& rest, int pupils) {
    const std::vector<ClassRule>& rules = gui.app().place<ClassPlace>()->broken_rules();
    if (rules.empty())
        return;
    heading(gui, rest, say("class.rules"));
    const int count = std::min(count_of(rules), 6);
    const Grid grid = cut_grid(gui, rest, count, 370, bar_card_height);
    for (int at = 0; at < count; ++at) {
        const auto [rule, breakers, mistakes] = rules[at];
        bar_card(gui, grid.cell(at),
                 {"broken-" + rule->name,
                  rule->page->title,
                  say("class.breakers").with("count", breakers).with("total", pupils).with("mistakes", mistakes),
                  static_cast<float>(breakers) / static_cast<float>(pupils),
                  gui.colours().refused,
                  {{say("class.present"), command::Present{{Material::Kind::lesson, rule->lesson}}}}});
    }
}

} // namespace

void pupils_screen(Gui& gui) {
    const ClassOverview& overview = gui.app().place<ClassPlace>()->overview();
    std::vector<const Achievement*> pupils;
    for (const Achievement& pupil : overview.pupils)
        if (overview.shows(pupil))
            pupils.push_back(&pupil);
    tab_page(gui, "pupils", [&](Rect& rest) {
        const Look saves = pupils.empty() ? Look::disabled : Look::plain;
        const std::array<Command, 3> commands{command::AskForFile{FileKind::results},
                                              Export{Export::Kind::class_csv}, Export{Export::Kind::all_results}};
        if (const auto pressed = button_row(gui, rest,
                                            {{"collect", say("class.collect"), Look::primary},
                                             {"save-csv", say("export.csv"), saves},
                                             {"save-all", say("class.save-all"), saves}}))
            gui.ask(commands[*pressed]);
        merge_questions(gui, rest);
        classes(gui, rest, overview);
        if (pupils.empty())
            return prose(gui, rest, say(gui.app().chore() != nullptr ? "class.reading" : "class.empty"), {20},
                         gui.colours().quiet_ink);
        broken_rules(gui, rest, count_of(pupils));
        class_grid(gui, rest, pupils);
    });
}

} // namespace catur

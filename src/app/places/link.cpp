#include "app/places/link.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

namespace catur {

namespace {

struct NamedPage {
    std::string_view name;
    Screen screen;
};

constexpr std::array<NamedPage, 10> pages{{{"learn", Screen::course},
                                           {"practice", Screen::practice},
                                           {"play", Screen::play},
                                           {"rules", Screen::rule_list},
                                           {"progress", Screen::progress},
                                           {"classroom", Screen::classroom},
                                           {"settings", Screen::settings},
                                           {"class", Screen::pupils},
                                           {"board", Screen::board},
                                           {"who", Screen::profiles}}};

/// An address has no spaces.
std::string swapped(std::string text, char old, char fresh) {
    std::replace(text.begin(), text.end(), old, fresh);
    return text;
}

bool leads_nowhere(App& app, std::string_view link) {
    return app.complain(say("link.unknown").with("link", excerpt(link)));
}

bool follow_position(App& app, const std::string& fen) {
    // The board may have the moves and drawings that led there.
    if (board_of(app).fen() == fen)
        return app.show(Screen::board);
    if (fen.find('/') == std::string::npos)
        return leads_nowhere(app, fen);
    return app.run(command::PasteToBoard{fen});
}

bool follow_lesson(App& app, const std::string& name) {
    if (!app.course().find(name))
        return leads_nowhere(app, name);
    app.once_seated([name](App& seated) { seated.run(command::OpenLesson{name}); });
    return true;
}

/// The page that a board without a link of its own was opened from.
Screen page_behind(const App& app) {
    switch (app.screen()) {
    case Screen::lesson:
        return app.learner().study()->origin() == Study::Origin::practice ? Screen::practice : Screen::course;
    case Screen::match: return Screen::play;
    case Screen::presentation:
    case Screen::games: return Screen::classroom;
    default: return app.screen();
    }
}

} // namespace

bool follow(App& app, const Link& link) {
    const std::string name = lower(trim(link.name));
    if (link.kind.empty())
        return app.screen() == Screen::welcome || app.run(command::Show{Screen::course});
    if (link.kind == "lesson")
        return follow_lesson(app, name);
    if (link.kind == "fen")
        return follow_position(app, swapped(link.name, '_', ' '));
    if (link.kind == "puzzle") {
        app.once_seated([id = link.name](App& seated) { seated.run(command::OpenPuzzle{id}); });
        return true;
    }
    if (link.kind == "rule" && app.rules().book(app.course()).about(name) != nullptr)
        return app.run(command::ShowRule{name});
    if (const NamedPage* page =
            first_where(pages, [&](NamedPage each) { return link.kind == "page" && each.name == name; }))
        return app.run(page->screen == Screen::rule_list ? Command(command::ShowRule{})
                                                         : command::Show{page->screen});
    return leads_nowhere(app, link.kind + "=" + link.name);
}

Link link_to(const App& app) {
    if (app.screen() == Screen::lesson && app.learner().study()->origin() == Study::Origin::course)
        return {"lesson", app.runner()->lesson().name};
    if (app.screen() == Screen::rule)
        return {"rule", app.rules().rule()->name};
    if (app.screen() == Screen::board)
        return {"fen", swapped(app.teacher().board->fen(), ' ', '_')};
    const Screen screen = page_behind(app);
    const NamedPage* page = first_where(pages, [&](NamedPage each) { return each.screen == screen; });
    return page == nullptr || screen == Screen::course ? Link() : Link{"page", std::string(page->name)};
}

} // namespace catur

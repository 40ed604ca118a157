#include "ui/screens/games_screen.hpp"

#include "app/teach/games_place.hpp"
#include "base/lists.hpp"
#include "language/names.hpp"
#include "ui/screens/top_bar.hpp"
#include "ui/toolkit/page.hpp"
#include "ui/toolkit/text_input.hpp"

namespace catur {
namespace {

void game_row(Gui& gui, Rect row, const GameList::Entry& entry) {
    const Phrase title = entry.title.empty() ? say("games.untitled") : Phrase::literal(entry.title);
    if (tile(gui, "game-" + std::to_string(entry.number), row, title))
        gui.ask(command::OpenGame{static_cast<std::size_t>(entry.number - 1)});
    Rect inner = row.inset(gui.px(16), gui.px(2));
    gui.label(Phrase::literal(std::to_string(entry.number)), {15}, inner.cut_left(gui.px(64)),
              gui.colours().quiet_ink);
    gui.name_label(entry.is_broken ? say("games.broken") : Phrase::literal(entry.details), {15},
                   inner.cut_right(inner.width * 0.45F, gui.px(10)),
                   entry.is_broken ? gui.colours().refused : gui.colours().quiet_ink, Align::right);
    gui.name_label(title, {17, Weight::bold}, inner, gui.colours().ink);
}

} // namespace

void games_screen(Gui& gui) {
    const GamesPlace& list = *gui.app().place<GamesPlace>();
    const GameList& games = list.games();
    // While the file is still being read, all that has come so far is listed.
    const bool shows_all = list.query().empty();
    const std::size_t count = shows_all ? games.entries().size() : list.found().size();
    const auto entry = [&](std::size_t at) -> const GameList::Entry& {
        return games.entries()[shows_all ? at : list.found()[at]];
    };

    Rect area = top_bar(gui);
    const Rect row = page_column(gui, area.cut_top(gui.px(80))).band(gui.px(48));
    TextInput query(80);
    query.set(list.query());
    query.draw(gui, "search", row, say("games.search").with("count", count_of(games.entries())));

    const float pitch = gui.px(50);
    gui.scrolling("games", area, pitch * static_cast<float>(count) + gui.px(16), [&](Rect page) {
        const Rect column = page_column(gui, page);
        const auto first = static_cast<std::size_t>(std::max((area.y - page.y) / pitch - 2, 0.0F));
        for (std::size_t at = first;
             at < std::min(count, first + static_cast<std::size_t>(area.height / pitch) + 5); ++at)
            game_row(
                gui,
                {column.x, page.y + gui.px(6) + pitch * static_cast<float>(at), column.width, pitch - gui.px(6)},
                entry(at));
    });
    if (query.take_typing(gui)) {
        gui.controls().set_focus({});
        gui.ask(command::SearchGames{query.text()});
    } else if (count > 0 && gui.take(Key::enter)) {
        gui.ask(command::OpenGame{static_cast<std::size_t>(entry(0).number - 1)});
    } else if (!shows_all && gui.take(Key::escape)) {
        gui.ask(command::SearchGames{});
    }
}

} // namespace catur

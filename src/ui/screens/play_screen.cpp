#include "ui/screens/play_screen.hpp"

#include "base/lists.hpp"
#include "ui/dialogs/game_dialog.hpp"
#include "ui/screens/top_bar.hpp"
#include "ui/toolkit/page.hpp"

namespace catur {

void play_screen(Gui& gui) {
    const App& app = gui.app();
    const std::optional<Match>& match = app.learner().match();
    const bool resumes = match && !match->is_over();
    const GameRules& chess = *built_in_games().front();
    std::vector<SharedRules> games(built_in_games().begin() + (resumes ? 0 : 1), built_in_games().end());
    for (const OwnLesson& own : app.own_lessons().all())
        if (own.game)
            games.push_back(own.game);
    const auto go = [&] { resumes ? gui.ask(command::ResumeGame{}) : open_new_game(gui, chess); };

    tab_page(gui, "play", [&](Rect& rest) {
        const GameRules& first = resumes ? *match->record().rules : chess;
        if (banner(gui, rest.cut_top(gui.px(132), gui.px(16)),
                   {first.icon, say(resumes ? "play.unfinished" : "play.whole-game"), first.title,
                    resumes ? match->scene().place : first.summary, "play",
                    say(resumes ? "course.continue" : "play.go")}))
            go();
        heading(gui, rest, say(resumes ? "play.new-game" : "play.mini-games"));
        const Grid grid = cut_grid(gui, rest, count_of(games), 370, 90);
        for (int at = 0; at < count_of(games); ++at)
            if (const GameRules& game = *games[at]; icon_card(gui, grid.cell(at),
                                                              {.name = "game-" + std::to_string(at + 1),
                                                               .icon = game.icon,
                                                               .title = game.title,
                                                               .text = game.summary,
                                                               .is_users = true}))
                open_new_game(gui, game);
        prose(gui, rest, say("play.any-position"), {15}, gui.colours().quiet_ink);
    });
    if (const auto* pasted = gui.event<input::Paste>())
        open_new_game(gui, chess, pasted->text);
    else if (gui.take(Key::enter))
        go();
    else if (gui.take(Key::escape))
        gui.ask(command::Show{Screen::course});
}

} // namespace catur

#include "ui/screens/class/tournament_parts.hpp"

#include "base/lists.hpp"
#include "tournament/pairing.hpp"
#include "ui/toolkit/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace catur {

void game_row(Gui& gui, Rect rect, const TournamentPlace& place, std::size_t at) {
    using Result = Pairing::Result;
    const Pairing& game = place.tournament()->state.rounds[place.round()].games[at];
    const Type type{rect.height * 42 / gui.px(100), Weight::bold};
    const float gap = std::round(rect.height / 10);
    gui.name_label(Phrase::number(game.board), type, rect.cut_left(rect.height * 0.8F, gap),
                   gui.colours().quiet_ink, Align::centre);
    const float side = std::floor((rect.width - rect.height * 1.5F) / 2 - gap);
    const Rect white = rect.cut_left(side, gap);
    const Rect black = rect.cut_right(side, gap);
    const auto part = [&](const char* name, Rect area, Result result, const Phrase& words,
                          std::optional<Color> colour) {
        const bool is_so = game.result == result;
        const Interaction use = gui.control(
            {"game-" + std::to_string(at + 1) + "-" + name, Control::Role::option,
             say(colour ? "tournament.won" : "tournament.drawn").with("name", words), area, chosen_if(is_so)},
            gui.px(9));
        if (use.pressed)
            gui.ask(command::SetResult{at, is_so ? Result::open : result});
        const Rgba ground = use.hovered ? gui.colours().go_wash : gui.colours().card;
        canvas::card(area, is_so ? gui.colours().go : ground, is_so ? gui.colours().go : gui.colours().strong_line,
                     gui.px(9));
        Rect inner = area.inset(gap, gap / 2);
        if (colour)
            icon(gui, {*colour, Role::king}, inner.cut_left(inner.height - gap, gap).band(inner.height - gap));
        if (!colour && game.result == Result::open)
            return gui.name_label(words, {type.size * 0.75F}, inner, gui.colours().quiet_ink, Align::centre);
        gui.name_label(words, type, inner, is_so ? gui.colours().card : gui.colours().ink,
                       colour ? Align::left : Align::centre);
    };
    part("white", white, Result::white_won, place.name_of(game.white), Color::white);
    part("draw", rect, Result::drawn,
         game.result == Result::open ? say("tournament.is-draw") : result_words(game.result), std::nullopt);
    part("black", black, Result::black_won, place.name_of(game.black), Color::black);
}

Tool view_tool(const TournamentPlace& place, const std::string& name, TournamentView view) {
    return asking(name, say("tournament." + name), command::ViewTournament{view},
                  place.view() == view ? Look::chosen : Look::plain);
}

Tool pairing_tool(const Tournament& state) {
    if (!state.rounds.empty() && !state.rounds.back().is_finished()) {
        const std::vector<Pairing>& games = state.rounds.back().games;
        const auto open = std::count_if(games.begin(), games.end(),
                                        [](const Pairing& game) { return game.result == Pairing::Result::open; });
        return {"pair", say("tournament.to-come").with("count", static_cast<int>(open)), {}, Look::disabled};
    }
    const bool is_complete = state.is_over || rounds_in_all(state) == count_of(state.rounds);
    return asking("pair", say("tournament.pair").with("number", count_of(state.rounds) + 1), command::PairRound{},
                  is_complete ? Look::plain : Look::primary);
}

} // namespace catur

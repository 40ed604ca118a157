#include "ui/screens/class/tournament_screen.hpp"

#include "app/class/tournament_place.hpp"
#include "base/lists.hpp"
#include "tournament/berger.hpp"
#include "tournament/pairing.hpp"
#include "ui/dialogs/class_dialogs.hpp"
#include "ui/screens/class/pupil_table.hpp"
#include "ui/screens/step_cards.hpp"
#include "ui/screens/top_bar.hpp"
#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/name_tile.hpp"
#include "ui/toolkit/table.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace catur {
namespace {

using TournamentView = TournamentPlace::View;

/// A name is touched when that player has won, and touched again to take that back.
void game_row(Gui& gui, Rect rect, const TournamentPlace& place, std::size_t board) {
    using Result = Pairing::Result;
    const Pairing& game = place.tournament()->state.rounds[place.round()].games[board];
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
            {"game-" + std::to_string(board + 1) + "-" + name, Control::Role::option,
             say(colour ? "tournament.won" : "tournament.drawn").with("name", words), area, chosen_if(is_so)},
            gui.px(9));
        if (use.pressed)
            gui.ask(command::SetResult{board, is_so ? Result::open : result});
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

void standing_row(Gui& gui, Rect rect, const std::vector<Phrase>& cells) {
    const float size = rect.height * 50 / gui.px(100);
    canvas::card(rect, gui.colours().card, gui.colours().line, gui.px(9));
    Rect inner = rect.inset(rect.height / 5, 1);
    gui.name_label(cells[0], {size}, inner.cut_left(rect.height), gui.colours().quiet_ink);
    gui.name_label(say("tournament.in-brackets").with("points", cells[3]), {size * 0.7F},
                   inner.cut_right(rect.height * 1.4F), gui.colours().quiet_ink, Align::right);
    gui.name_label(cells[2], {size, Weight::bold}, inner.cut_right(rect.height * 1.1F), gui.colours().go,
                   Align::right);
    gui.name_label(cells[1], {size, Weight::bold}, inner, gui.colours().ink);
}

/// Rows in columns, as large as they can be in `area`. `shape` is a row's least width, in heights.
void projected_rows(Gui& gui, Rect area, int count, float shape,
                    const std::function<void(Rect, std::size_t)>& draw) {
    const float gap = gui.px(6);
    Grid grid{area, 1, 0, gap};
    for (int columns = 1; columns <= 5; ++columns) {
        const int rows = std::max((count + columns - 1) / columns, 1);
        const float height = std::min(std::max((area.height + gap) / static_cast<float>(rows) - gap, gui.px(32)),
                                      area.width / static_cast<float>(columns) / shape);
        if (height >= grid.cell_height)
            grid = {area, columns, std::floor(std::min(height, gui.px(96))), gap};
        if (grid.cell_height == gui.px(96))
            break;
    }
    const int rows = (count + grid.columns - 1) / grid.columns;
    gui.scrolling("projected", area, grid.height_of(count), [&](Rect page) {
        grid.area = {page.x, page.y, page.width - gui.px(14), page.height};
        for (int at = 0; at < count; ++at)
            if (const Rect rect = grid.cell(at % rows * grid.columns + at / rows); canvas::is_in_view(rect))
                draw(rect.inset(gap, 0), static_cast<std::size_t>(at));
    });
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

void projected_tournament(Gui& gui, const TournamentPlace& place) {
    const Tournament& state = place.tournament()->state;
    const bool shows_standings = place.view() == TournamentView::standings;
    Rect rest = gui.window().inset(gui.px(18), gui.px(12));
    gui.name_label(say("play.listed")
                       .with("first", shows_standings ? place.standings().title : place.round_title(place.round()))
                       .with("second", place.title()),
                   {38, Weight::bold}, rest.cut_top(gui.px(54), gui.px(6)), gui.colours().ink);
    Rect row = rest.cut_bottom(gui.px(42), gui.px(6));
    tool_row(gui, row.cut_right(std::min(row.width, gui.px(760))),
             {view_tool(place, "pairings", TournamentView::pairings),
              view_tool(place, "standings", TournamentView::standings), pairing_tool(state),
              asking("leave", say("present.leave"), command::Back{})});
    gui.name_label(shows_standings ? place.standings().note : place.byes_of(place.round()),
                   {shows_standings ? 16.0F : 22.0F}, rest.cut_bottom(gui.px(44), gui.px(4)),
                   gui.colours().quiet_ink);
    if (shows_standings)
        projected_rows(gui, rest, count_of(place.standings().rows), 8,
                       [&](Rect rect, std::size_t at) { standing_row(gui, rect, place.standings().rows[at]); });
    else
        projected_rows(gui, rest, count_of(state.rounds[place.round()].games), 11,
                       [&](Rect rect, std::size_t at) { game_row(gui, rect, place, at); });
}

void choice_of_system(Gui& gui, Rect& rest, const TournamentPlace& place) {
    if (place.entrants().empty())
        return static_cast<void>(shows_no_pupils(gui, rest, {}));
    prose(gui, rest, Phrase::sentences({say("tournament.about"), say("tournament.not-rated")}), {18},
          gui.colours().ink);
    const Grid grid = cut_grid(gui, rest, 2, 460, 100);
    if (icon_card(gui, grid.cell(0),
                  {"swiss", Icon::trophy, say("tournament.swiss"), say("tournament.swiss.about")}))
        gui.ask(command::StartTournament{Tournament::System::swiss});
    if (icon_card(
            gui, grid.cell(1),
            {"all-play-all", Icon::grid, say("tournament.all-play-all"), say("tournament.all-play-all.about")}))
        gui.ask(command::StartTournament{Tournament::System::all_play_all});
}

void entrant_tiles(Gui& gui, Rect& rest, const TournamentPlace& place) {
    const Tournament& state = place.tournament()->state;
    const int present = static_cast<int>(std::count(state.is_present.begin(), state.is_present.end(), 1));
    const bool counts_rounds = state.rounds.empty() && state.system == Tournament::System::all_play_all;
    prose(
        gui, rest,
        Phrase::sentences({say("tournament.present").with("count", present),
                           counts_rounds ? say("tournament.takes").with("count", berger_rounds(present)) : Phrase(),
                           say("tournament.players.about")}),
        {16}, gui.colours().quiet_ink);
    if (state.rounds.empty())
        link_row(gui, rest.cut_top(gui.px(30), gui.px(6)),
                 std::vector{asking("everyone", say("class.all"), command::SetPresent{"", true}),
                             asking("nobody", say("tournament.nobody"), command::SetPresent{"", false})});
    const Grid grid = cut_grid(gui, rest, count_of(place.entrants()), 170, 46);
    for (int at = 0; at < count_of(place.entrants()); ++at)
        if (const TournamentPlace::Entrant& each = place.entrants()[at];
            name_tile(gui, grid.cell(at), {"player-" + std::to_string(at + 1), each.title, {}, !each.is_present}))
            gui.ask(command::SetPresent{each.pupil.id, !each.is_present});
}

void pairing_rows(Gui& gui, Rect& rest, const TournamentPlace& place) {
    const std::vector<Round>& rounds = place.tournament()->state.rounds;
    const std::size_t shown = place.round();
    Rect row = rest.cut_top(gui.px(40), gui.px(6));
    if (button(gui, "earlier", row.cut_left(gui.px(48), gui.px(6)), Phrase::literal("‹"),
               shown > 0 ? Look::plain : Look::disabled))
        gui.ask(command::ViewTournament{TournamentView::pairings, shown - 1});
    if (button(gui, "later", row.cut_left(gui.px(48), gui.px(14)), Phrase::literal("›"),
               shown + 1 < rounds.size() ? Look::plain : Look::disabled))
        gui.ask(command::ViewTournament{TournamentView::pairings, shown + 1});
    gui.label(place.round_title(shown), {22, Weight::bold}, row, gui.colours().ink);
    prose(gui, rest, say("tournament.pairings.about"), {15}, gui.colours().quiet_ink);
    const Grid grid = cut_grid(gui, rest, count_of(rounds[shown].games), 540, 42);
    for (int at = 0; at < count_of(rounds[shown].games); ++at)
        if (canvas::is_in_view(grid.cell(at).inset(0, -3 * grid.cell_height)))
            game_row(gui, grid.cell(at), place, static_cast<std::size_t>(at));
    prose(gui, rest, place.byes_of(shown), {18}, gui.colours().ink, true);
}

void standings_table(Gui& gui, Rect& rest, const PaperTable& standings) {
    prose(gui, rest, standings.note, {15}, gui.colours().quiet_ink);
    Table table{.name = "standing",
                .columns = {{standings.headings[1], 260}},
                .rows = standings.rows.size(),
                .sorts = false};
    for (std::size_t at = 2; at < standings.headings.size(); ++at)
        table.columns.push_back({standings.headings[at], 66});
    table.cell = [&](std::size_t row, std::size_t column) {
        const std::vector<Phrase>& cells = standings.rows[row];
        return Table::Cell{column == 0 ? say("tournament.placed").with("place", cells[0]).with("name", cells[1])
                                       : cells[column + 1],
                           column < 2 ? Table::Cell::Style::bold : Table::Cell::Style::plain};
    };
    draw_table(gui, rest, table);
}

void open_tournament_menu(Gui& gui) {
    const TournamentPlace& place = *gui.app().place<TournamentPlace>();
    const ClassTournament* open = place.tournament();
    std::vector<MenuItem> items;
    if (open != nullptr && !open->state.rounds.empty() && !open->state.rounds.back().has_results())
        items.push_back(asking("drop-round",
                               say("tournament.drop-round").with("number", count_of(open->state.rounds)),
                               command::DropRound{}));
    if (open != nullptr) {
        items.push_back(asking("new-tournament", say("tournament.new"), command::OpenTournament{}));
        items.push_back({"delete", say("tournament.delete"), [id = open->id](Gui& in) {
                             confirm(in, say("tournament.delete"), say("tournament.delete.text"),
                                     say("profile.delete"), command::DeleteGradeItem{id});
                         }});
    }
    items.push_back(class_chooser(place.school_class()));
    for (const TournamentPlace::Listed& each : place.listed())
        if (open == nullptr || each.id != open->id)
            items.push_back(
                asking("tournament-" + std::to_string(items.size()), each.title, command::OpenTournament{each.id})
                    .with(Icon::trophy));
    open_menu(gui, say("class.page.tournament"), std::move(items));
}

std::vector<Tool> tournament_tools(const TournamentPlace& place) {
    const Tool more{"more", say("classroom.more"), open_tournament_menu};
    if (place.tournament() == nullptr)
        return place.listed().empty() ? std::vector{class_chooser(place.school_class())}
                                      : std::vector{class_chooser(place.school_class()), more};
    const Tournament& state = place.tournament()->state;
    if (state.rounds.empty())
        return {pairing_tool(state), more};
    std::vector<Tool> tools{view_tool(place, "pairings", TournamentView::pairings),
                            view_tool(place, "standings", TournamentView::standings),
                            view_tool(place, "players", TournamentView::players), pairing_tool(state)};
    if (!state.is_over &&
        (state.rounds.back().is_finished() || (state.rounds.size() > 1 && !state.rounds.back().has_results())))
        tools.push_back(asking("finish", say("tournament.finish"), command::FinishTournament{}).with(Icon::trophy));
    append(tools, {asking("present", say("classroom.present"), command::PresentThis{}).with(Icon::easel),
                   asking("print", say("tournament.print"), command::Export{command::Export::Kind::tournament})
                       .with(Icon::printer),
                   more});
    return tools;
}

} // namespace

void tournament_screen(Gui& gui) {
    const TournamentPlace& place = *gui.app().place<TournamentPlace>();
    if (place.is_presented())
        return projected_tournament(gui, place);
    tab_page(gui, "tournament", [&](Rect& rest) {
        page_title(gui, rest, place.title());
        tool_buttons(gui, rest, tournament_tools(place), 40);
        if (place.tournament() == nullptr)
            choice_of_system(gui, rest, place);
        else if (place.view() == TournamentView::players)
            entrant_tiles(gui, rest, place);
        else if (place.view() == TournamentView::pairings)
            pairing_rows(gui, rest, place);
        else
            standings_table(gui, rest, place.standings());
    });
}

} // namespace catur

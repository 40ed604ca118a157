#include "app/app.hpp"
#include "app/play/given_game.hpp"
#include "app/profiles/class_list.hpp"
#include "base/dispatch.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "notation/write_pgn.hpp"
#include "play/match_file.hpp"
#include "practice/practice_set.hpp"

namespace catur {
namespace {

SharedRules game_named(App& app, std::string_view name) {
    if (SharedRules ours = built_in_game(name))
        return ours;
    app.own_lessons().read_all(app.course());
    const OwnLesson* own = first_where(app.own_lessons().all(),
                                       [&](const OwnLesson& each) { return each.game && each.game->name == name; });
    return own != nullptr ? own->game : nullptr;
}

/// Saves the game, and once it is over puts its turning points into the learner's practice.
void keep(App& app) {
    const Match& match = *app.learner().match();
    Progress& progress = app.learner().progress();
    progress.store().together([&] {
        const bool has_just_ended = match.is_over() && app.learner().has_unfinished_game();
        progress.set(saved_game, match.is_over() ? "" : write_saved_match(match.record()));
        if (has_just_ended && match.record().options.computer)
            for (const std::string& id : turning_points_of(match.record()))
                progress.log(
                    {.step = id, .theme = std::string(name(Theme::my_games)), .outcome = AnswerOutcome::noted});
    });
}

GameTree exported(App& app) {
    return exported_game(*app.learner().match(), profile_title(app.learner().progress().claim(), {}),
                         app.catalogue());
}

/// A game that is replaced before its end is kept as a PGN file.
void set_game_aside(App& app) {
    recall_match(app);
    const std::optional<Match>& match = app.learner().match();
    if (app.is_in_browser() || !match || match->is_over() || match->game().plies().empty())
        return;
    const std::string pgn = write_pgn(exported(app));
    const std::filesystem::path file =
        app.store().folder() / "unfinished" / (std::to_string(fingerprint(pgn)) + ".pgn");
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    if (write_file(file, pgn, IfThere::replace).empty())
        app.notify(Notice{Tone::success, say("play.set-aside").with("file", file.string())});
}

bool start(App& app, const command::StartGame& wanted) {
    const SharedRules rules = game_named(app, wanted.game);
    if (!rules) {
        Keys names;
        for (const SharedRules& each : built_in_games())
            names.push_back(each->name);
        return app.complain(say("play.no-such-game")
                                .with("word", excerpt(wanted.game))
                                .with("suggestion", suggestion(wanted.game, names)));
    }
    const auto given =
        wanted.fen.empty() ? GivenGame{Game(rules->start)} : read_given_game(wanted.fen, rules->start.variant());
    if (!given)
        return app.complain(given.error());
    if (!rules->ways.any() && !given->game.board().has_both_kings())
        return app.complain(say("play.needs-kings"));
    if (const Phrase why = why_over_at_start(given->game, rules->ways); !why.empty())
        return app.complain(why);

    const Color side = wanted.side.value_or(given->game.position().turn());
    const MatchOptions options{wanted.is_for_two ? std::nullopt : std::optional(other(side)),
                               std::clamp(wanted.level, weakest_level, strongest_level), wanted.has_coach,
                               wanted.is_for_two ? wanted.clock_minutes : 0, app.dice().roll() / 2};
    const auto begin = [record = MatchRecord{rules, given->game, options}, wanted](App& seated) {
        set_game_aside(seated);
        seated.learner().play(record, wanted);
        keep(seated);
        seated.show_board(Screen::match);
    };
    app.once_seated(begin);
    if (app.awaits_learner())
        app.show(Screen::profiles);
    return given->dropped.empty() || app.notify(Notice{Tone::note, given->dropped});
}

bool review(App& app) {
    const std::optional<Match>& match = app.learner().match();
    Lesson set{.title = theme_title(Theme::my_games), .icon = facts_of(Theme::my_games).icon};
    for (const std::string& id :
         match && match->is_over() ? turning_points_of(match->record()) : std::vector<std::string>())
        if (const auto puzzle = app.shelf().find(id))
            set.steps.push_back(step_of(*puzzle));
    app.learner().last_practice() = {};
    return app.open(std::make_shared<const Lesson>(std::move(set)), Study::Origin::practice);
}

bool export_game(App& app) {
    if (!app.learner().match())
        return false;
    const GameTree tree = exported(app);
    return app.request_file({say("export.pgn"), {".pgn"}, slug(game_title(tree)) + ".pgn", write_pgn(tree)});
}

} // namespace

void recall_match(App& app) {
    if (app.learner().match())
        return;
    const auto find = [&](std::string_view name) { return game_named(app, name); };
    if (auto record = read_saved_match(app.learner().progress().setting(saved_game).value_or(""), find)) {
        const MatchOptions& options = record->options;
        app.learner().play(*record, {record->rules->name,
                                     {},
                                     options.computer ? std::optional(other(*options.computer)) : std::nullopt,
                                     !options.computer,
                                     options.level,
                                     options.has_coach,
                                     options.clock_minutes});
    }
}

bool act_in_match(App& app, const Action& action) {
    if (!app.learner().match()->act(action))
        return false;
    keep(app);
    return true;
}

bool carry_out(App& app, const MatchCommand& command) {
    if (app.screen() != Screen::match)
        return false;
    Match& match = *app.learner().match();
    const auto tens_of_seconds = [&] {
        return (match.milliseconds_left(Color::white) + match.milliseconds_left(Color::black)) / 10'000;
    };
    const int revision = match.revision();
    const int tens = tens_of_seconds();
    if (!match.run(command))
        return false;
    if (match.revision() != revision)
        app.note_new_scene();
    if (match.revision() != revision || tens_of_seconds() != tens)
        keep(app);
    return true;
}

bool carry_out(App& app, const PlayCommand& command) {
    return dispatch(
        command, [&](const command::StartGame& wanted) { return start(app, wanted); },
        [&](command::ResumeGame) {
            recall_match(app);
            if (!app.learner().match())
                return false;
            keep(app); // it may have ended while the coach was asking
            return app.show_board(Screen::match);
        },
        [&](command::ReviewGame) { return review(app); }, [&](command::ExportGame) { return export_game(app); },
        [&](const command::PresentGame& wanted) {
            const SharedRules rules = game_named(app, wanted.game);
            return rules && present(app, std::make_shared<const Lesson>(rules_lesson(*rules)), 0);
        });
}

} // namespace catur

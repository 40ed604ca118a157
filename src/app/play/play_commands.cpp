#include "app/play/play_commands.hpp"

#include "app/files/contents.hpp"
#include "app/play/given_game.hpp"
#include "app/play/match_place.hpp"
#include "app/play/play_place.hpp"
#include "app/play/review_place.hpp"
#include "app/profiles/class_list.hpp"
#include "base/dates.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "notation/read_pgn.hpp"
#include "notation/write_pgn.hpp"
#include "play/match_file.hpp"

namespace catur {

namespace {

bool has_options_of(const command::StartGame& start, const MatchOptions& options) {
    return start.fen.empty() && start.is_for_two == !options.computer &&
           (start.is_for_two || start.level == options.level) &&
           (!start.side || other(*start.side) == options.computer) && start.has_coach == options.has_coach &&
           start.clock_minutes == options.clock_minutes && start.only_big_mistakes == options.only_big_mistakes;
}

struct PlayCommands {
    PlaceStack& places;
    Library& library;
    Learner& learner;
    Dice& dice;
    const Catalogue& catalogue;
    bool keeps_files;

    GameTree exported(const Match& match) const {
        return exported_game(match, profile_title(learner.progress().profile().value_or(Profile()), {}), catalogue);
    }

    std::optional<Match> latest_match() const {
        const auto game = learner.progress().game(learner.sitting().latest_game);
        return game ? match_of(*game, library) : std::nullopt;
    }

    /// The unfinished game stays among the learner's games, unless nothing has happened in it.
    std::optional<Notice> set_game_aside() const {
        const auto game = learner.unfinished_game();
        const auto match = game ? match_of(*game, library) : std::nullopt;
        if (match && match->game().plies().empty())
            delete_game(learner.progress().store(), game->id);
        if (!keeps_files || !match || match->is_over() || match->game().plies().empty())
            return std::nullopt;
        const std::string pgn = write_pgn(exported(*match));
        const std::filesystem::path file =
            learner.progress().store().folder() / "unfinished" / (std::to_string(fingerprint(pgn)) + ".pgn");
        learner.progress().store().make_folder(file.parent_path());
        if (!write_file(file, pgn, IfThere::replace).empty())
            return std::nullopt;
        return Notice{Tone::success, say("play.set-aside").with("file", file.string())};
    }

    Outcome operator()(const command::StartGame& wanted) const {
        const SharedRules rules = library.game_named(wanted.game);
        if (!rules) {
            Keys names;
            for (const SharedRules& each : built_in_games())
                names.push_back(each->name);
            return Outcome::failure(say("play.no-such-game")
                                        .with("word", excerpt(wanted.game))
                                        .with("suggestion", suggestion(wanted.game, names)));
        }
        const auto given = wanted.fen.empty() ? GivenGame{Game(rules->start)}
                                              : read_given_game(wanted.fen, rules->start.variant());
        if (!given)
            return Outcome::failure(given.error());
        if (!rules->ways.any() && !given->game.board().has_both_kings())
            return Outcome::failure(say("play.needs-kings"));
        if (const Phrase why = why_over_at_start(given->game, rules->ways); !why.empty())
            return Outcome::failure(why);

        const Color side = wanted.side.value_or(given->game.position().turn());
        const MatchOptions options{wanted.is_for_two ? std::nullopt : std::optional(other(side)),
                                   std::clamp(wanted.level, weakest_level, strongest_level),
                                   wanted.has_coach,
                                   wanted.is_for_two ? wanted.clock_minutes : 0,
                                   dice.roll() / 2,
                                   wanted.only_big_mistakes};
        auto place = std::make_unique<MatchPlace>(random_id(),
                                                  Match({.rules = rules,
                                                         .game = given->game,
                                                         .options = options,
                                                         .date = local_time(unix_time(), "%Y.%m.%d")}),
                                                  learner);
        return Outcome::going(places.replace(std::move(place), Screen::play))
            .telling(set_game_aside())
            .telling(Notice{Tone::note, given->dropped});
    }

    Outcome operator()(const command::StartOrResumeGame& wanted) const {
        command::StartGame start = wanted.start;
        Outcome outcome;
        if (!built_in_game(lower(start.game)) && names_a_file(start.game)) {
            const OwnLesson& own = library.own().adopt(start.game, true, library.course());
            outcome.notices.push_back(notice_about(own));
            if (!own.game) {
                outcome.add(own.lesson ? Outcome::failure(say("play.not-a-game").with("file", start.game))
                                       : Outcome{Status::failed});
                return outcome;
            }
            start.game = own.game->name;
        }
        start.game = lower(start.game);
        const auto game = wanted.is_new ? std::nullopt : learner.unfinished_game();
        if (const auto match = game ? match_of(*game, library) : std::nullopt;
            match && (!wanted.has_options || has_options_of(start, match->record().options)) &&
            (start.game.empty() || match->record().rules->name == start.game)) {
            outcome.add(
                (*this)(command::OpenOwnGame{game->id}).telling(Notice{Tone::success, say("play.resumed")}));
            return outcome;
        }
        start.game = start.game.empty() ? "chess" : start.game;
        outcome.add((*this)(start));
        return outcome;
    }

    Outcome operator()(const command::OpenOwnGame& wanted) const {
        auto place = MatchPlace::stored(wanted.id, library, learner);
        return place ? Outcome::going(places.replace(std::move(place), Screen::play)) : Outcome::ignored();
    }

    Outcome operator()(command::ListOlderGames /*wanted*/) const {
        auto* page = places.top_as<PlayPlace>();
        return page != nullptr ? page->list_older() : Outcome::ignored();
    }

    Outcome operator()(command::ReviewGame wanted) const {
        const auto match = latest_match();
        if (!match || !match->can_be_reviewed())
            return Outcome::ignored();
        const auto computer = match->record().options.computer;
        return start_review(match->game(), computer ? std::optional(other(*computer)) : std::nullopt,
                            wanted.skips_overview, places);
    }

    Outcome operator()(command::ExportGame /*wanted*/) const {
        const auto match = latest_match();
        if (!match)
            return Outcome::ignored();
        const GameTree tree = exported(*match);
        return {.file_request = FileRequest{
                    say("export.pgn"), {".pgn"}, file_stem(game_title(tree)) + ".pgn", write_pgn(tree)}};
    }
};

} // namespace

Outcome carry_out(const PlayCommand& command, PlaceStack& places, Library& library, Learner& learner, Dice& dice,
                  const Catalogue& catalogue, bool keeps_files) {
    return std::visit(PlayCommands{places, library, learner, dice, catalogue, keeps_files}, command);
}

} // namespace catur

#include "app/teach/games_place.hpp"

#include "app/library/course.hpp"
#include "app/teach/board_place.hpp"
#include "base/dispatch.hpp"
#include "base/lists.hpp"
#include "language/catalogue.hpp"
#include "language/pgn_words.hpp"

namespace catur {

namespace {

class GamesChore : public Chore {
public:
    /// Its problems have been told already if it `is_reread`.
    GamesChore(const Desk& desk, bool is_reread) : desk_(desk), games_(desk.games()), is_reread_(is_reread) {}

    Phrase words() const override {
        return say("games.reading").with("file", games_->name()).with("count", count_of(games_->entries()));
    }
    float share() const override { return games_->share(); }
    bool advance() override { return games_->advance(); }

    Outcome finish(bool was_cancelled) override {
        games_->stop();
        Outcome outcome = desk_.games() == games_ ? Outcome::running({command::Refresh{}}) : Outcome();
        Notice notice{Tone::wrong};
        for (const FileProblem& problem : in_file(games_->name(), games_->problems()))
            notice.details.push_back(problem_words(problem));
        if (const std::string& code = games_->likely_language(); !code.empty()) {
            notice.text = say("pgn.read-in-letters").with("language", language_name(code));
            notice.tone = notice.details.empty() ? Tone::note : Tone::wrong;
        }
        if (games_->entries().empty() && !was_cancelled) {
            notice.text = problem_words({games_->name(), {0, say("pgn.no-games")}});
            outcome.status = Status::failed;
        }
        return std::move(outcome).telling(is_reread_ ? std::nullopt : std::optional(notice));
    }

private:
    const Desk& desk_;
    std::shared_ptr<GameList> games_;
    bool is_reread_;
};

/// There is one list, and it lies beneath the board that its games go to.
Route route_to_games(const PlaceStack& places, Desk& desk) {
    auto place = std::make_unique<GamesPlace>(desk, "");
    if (const auto list = places.find(Screen::games))
        return {*list, {}, std::move(place)};
    if (places.top().screen() == Screen::board)
        return {places.size() - 1, {}, std::move(place)};
    return places.push(std::move(place), Screen::classroom);
}

Outcome list_games(const command::ListGames& source, const PlaceStack& places, Desk& desk) {
    desk.open_games(source);
    Outcome outcome = Outcome::going(route_to_games(places, desk));
    outcome.chores.push_back(std::make_unique<GamesChore>(desk, false));
    return outcome;
}

Outcome open_game(std::size_t index, const PlaceStack& places, Desk& desk) {
    const std::shared_ptr<GameList> games = desk.games();
    if (!games || index >= games->entries().size())
        return Outcome::ignored();
    PgnGame game = games->game(index);
    Outcome outcome;
    if (game.error)
        outcome = Outcome::failure(problem_words(
            {games->name(), problems_of(game, games->text()).numbered(static_cast<int>(index) + 1).front()}));
    if (game.error && game.tree.size() == 1)
        return outcome;
    if (desk.load_game(std::move(game.tree)))
        outcome.notices.push_back({Tone::success, say("games.has-changes")});
    outcome.route = route_to_board(places, desk);
    // A list of one is not worth coming back to.
    if (games->is_single() && places.top().screen() == Screen::games)
        outcome.route->keep = places.size() - 1;
    return outcome;
}

} // namespace

void GamesPlace::search(const std::string& query) {
    query_ = query;
    found_ = games().search(query_);
}

Outcome GamesPlace::show() {
    Outcome outcome;
    if (!desk_.games()) {
        desk_.open_games(desk_.latest_games().value_or(command::ListGames()));
        outcome.chores.push_back(std::make_unique<GamesChore>(desk_, true));
    }
    search(query_);
    if (games().is_read() && games().entries().empty())
        outcome.then.emplace_back(command::Back{});
    else if (games().is_single())
        outcome.then.emplace_back(command::OpenGame{0});
    return outcome;
}

Outcome carry_out(const GameListCommand& command, PlaceStack& places, Desk& desk) {
    return dispatch(
        command, [&](const command::ListGames& source) { return list_games(source, places, desk); },
        [&](command::ShowGames) {
            const auto list = places.find(Screen::games);
            if (!list && !desk.games())
                return Outcome::ignored();
            return Outcome::going(list ? PlaceStack::back_to(*list) : route_to_games(places, desk));
        },
        [&](const command::SearchGames& search) {
            auto* list = places.top_as<GamesPlace>();
            if (list == nullptr)
                return Outcome::ignored();
            list->search(search.query);
            return Outcome();
        },
        [&](command::OpenGame wanted) { return open_game(wanted.index, places, desk); });
}

} // namespace catur

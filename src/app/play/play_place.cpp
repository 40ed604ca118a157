#include "app/play/play_place.hpp"

#include "app/outcome.hpp"
#include "app/play/match_place.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/names.hpp"

namespace catur {

namespace {

Phrase result_words(const Match& match) {
    if (!match.is_over())
        return say("play.listed.unfinished");
    const std::optional<Color> winner = match.ending()->winner;
    const std::optional<Color> computer = match.record().options.computer;
    if (!winner)
        return say("play.drawn");
    if (!computer)
        return say("play.listed.side-won").with("side", side_name(*winner));
    return say(winner == computer ? "play.listed.lost" : "play.listed.won");
}

ListedGame listed(const std::string& id, const Match& match) {
    const std::vector<std::string> date = split(match.record().date, ".");
    const Phrase moves = say("play.listed.moves").with("count", (count_of(match.game().plies()) + 1) / 2);
    Phrase result = say("play.listed").with("first", result_words(match)).with("second", moves);
    if (date.size() == 3)
        result =
            say("play.listed")
                .with("first", result)
                .with("second",
                      say("play.listed.date").with("year", date[0]).with("month", date[1]).with("day", date[2]));
    return {id, match.record().rules, match.scene().place, result};
}

} // namespace

Outcome PlayPlace::show() {
    unfinished_.reset();
    played_.clear();
    has_older_ = false;
    // Besides those to be listed, there may be the unfinished one, and one more that says that there are older.
    for (const StoredGame& game : learner_.progress().games(most_listed_ + 2)) {
        const auto match = match_of(game, library_);
        if (!match)
            continue;
        if (game.is_current && !match->is_over()) {
            unfinished_ = listed(game.id, *match);
            learner_.sitting().game_options = match->record().options;
        } else if (count_of(played_) < most_listed_) {
            played_.push_back(listed(game.id, *match));
        } else {
            has_older_ = true;
        }
    }
    return {};
}

Outcome PlayPlace::list_older() {
    most_listed_ += 24;
    return show();
}

} // namespace catur

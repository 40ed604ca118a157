#pragma once

#include "app/library/library.hpp"
#include "app/places/place.hpp"
#include "app/profiles/learner.hpp"

namespace catur {

/// None if it cannot be read, or its mini-game has gone.
std::optional<Match> match_of(const StoredGame& game, Library& library);

/// A game on the board. It is saved among the learner's games as it goes, so the place itself is only its id.
class MatchPlace : public Place {
public:
    MatchPlace(std::string game_id, Match match, Learner& learner);
    /// Null if the learner has no such game.
    static std::unique_ptr<MatchPlace> stored(const std::string& game_id, Library& library, Learner& learner);

    const Match& match() const { return match_; }
    Outcome run(const MatchCommand& command);

    const Scene* scene() const override { return &match_.scene(); }
    const Game* game() const override { return &match_.game(); }
    std::optional<double> wake_at() const override;
    void write(Json& written) const override { written.text("game", game_id_); }
    Outcome show() override;
    std::vector<Inquiry> inquiries_for(const Action& action) const override { return match_.inquiries_for(action); }
    Outcome act(const Action& action) override;
    Outcome tick(double now) override;

private:
    /// Does `deed` to the match, and saves whatever came of it.
    Outcome change(const std::function<bool()>& deed);
    Tally tally() const { return {match_.ending().has_value(), 0, match_.refusals()}; }
    void save();

    std::string game_id_;
    Match match_;
    Learner& learner_;
    bool is_current_ = false;
    bool is_past_ = false; ///< it was over when it was opened
    double now_ = 0;
    std::optional<double> reply_at_; ///< while the computer is to move
};

} // namespace catur

#pragma once

#include "app/library/library.hpp"
#include "app/places/place.hpp"
#include "app/profiles/learner.hpp"

namespace catur {

/// One of the learner's games, as it is listed.
struct ListedGame {
    std::string id;
    SharedRules rules;
    Phrase opponent;
    Phrase result; ///< and its length and date
};

/// The games to choose from, and those that the learner has played.
class PlayPlace : public Place {
public:
    PlayPlace(Library& library, Learner& learner) : Place(Screen::play), library_(library), learner_(learner) {}

    const std::optional<ListedGame>& unfinished() const { return unfinished_; }
    /// The newest first.
    const std::vector<ListedGame>& played() const { return played_; }
    bool has_older() const { return has_older_; }
    Outcome list_older();

    Outcome show() override;

private:
    Library& library_;
    Learner& learner_;
    std::optional<ListedGame> unfinished_;
    std::vector<ListedGame> played_;
    int most_listed_ = 6;
    bool has_older_ = false;
};

} // namespace catur

#pragma once

#include "base/dice.hpp"
#include "store/gradebook.hpp"
#include "store/profiles.hpp"
#include "tournament/tournament.hpp"

#include <optional>
#include <string>
#include <vector>

namespace catur {

/// A tournament as the gradebook keeps it, with the pupil behind each player.
struct ClassTournament {
    std::string id;
    std::string school_class; ///< empty for everybody
    Day day;
    Tournament state;
    std::vector<Profile> pupils; ///< by player; one who has been deleted has no id, and is never present

    /// For those pupils in an order drawn by lot, all present and with no round yet.
    static ClassTournament begin(Store& store, const std::string& school_class, std::vector<Profile> pupils,
                                 Dice& dice);
    static ClassTournament from(Store& store, const GradeItem& item);
    void save(Store& store) const;

    std::optional<Player> player_of(const std::string& pupil) const;
    /// A pupil who has joined the class since. They are not present yet.
    Player enter(Store& store, const Profile& pupil);
};

} // namespace catur

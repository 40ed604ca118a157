#pragma once

#include "store/attempts.hpp"
#include "store/profiles.hpp"
#include "store/stored_settings.hpp"

namespace catur {

/// All that another computer needs to know of one pupil to carry on.
struct PupilResults {
    Profile profile;
    StoredSettings settings; ///< the unfinished game travels among them
    StarsByLesson stars;
    std::vector<LoggedAttempt> attempts;
};

/// Of that profile alone, and without its game.
PupilResults own_results(Store& store, const Profile& profile);
/// To send to another computer: each of `pupils`, followed by the profiles that are merged into it. Those travel
/// apart, so that a merge can still be undone when they come back.
std::vector<PupilResults> results_of(Store& store, const std::vector<Profile>& pupils);
/// What results say of their profile's ties where they come from. Each is empty if there is none.
struct Ties {
    std::string merged_into;
    std::string shared_id;
};

/// Takes them out of the settings, among which they travel.
Ties take_ties(PupilResults& results);

/// Only ever adds, so that the same results again, or older ones, change nothing.
void save_results(Store& store, const PupilResults& results);

/// What a game is called under the profile `here`, if it came with the profile `there`.
std::string local_game_id(const std::string& game, const std::string& there, const std::string& here);
/// Gives the results another profile's id.
void readdress(PupilResults& results, const std::string& id);

} // namespace catur

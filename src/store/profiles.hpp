#pragma once

#include "store/store.hpp"

namespace catur {

inline constexpr int longest_name = 80;

struct Profile {
    std::string id;   ///< random and permanent
    std::string name; ///< empty for whoever began to learn without giving one
    std::string school_class;
    int renamings = 0; ///< tells the newer of two names, which a clock cannot

    friend bool operator==(const Profile&, const Profile&) = default;
};

/// A profile as the file has it, whether or not it is on show.
struct StoredProfile {
    /// An erased one keeps only its id, so that a Catur which is still running as it can tell.
    enum class State : std::uint8_t { active, binned, erased };

    Profile profile;
    State state = State::active;
    std::string merged_into; ///< the profile that its work is shown under; empty for its own
    std::string shared_id;   ///< the id that its results arrive with, if another pupil has that too

    bool is_listed() const { return state == State::active && merged_into.empty(); }
};

/// 32 hexadecimal digits.
std::string random_id();
bool is_profile_id(std::string_view text);
/// With a new id, and the texts tidied.
Profile new_profile(std::string_view name, std::string_view school_class = {});
/// On one line, with single spaces, and at most longest_name characters.
std::string tidy_name(std::string_view name);

/// By class and name; namesakes in the order of their making.
std::vector<StoredProfile> stored_profiles(Store& store);
/// Those of them that are listed.
std::vector<Profile> profiles_in(Store& store);
/// Those that `name` could mean: by id, or by name in any letter case; failing that, by a profile merged into them.
std::vector<Profile> profiles_named(Store& store, std::string_view name);
/// The first of that name, which is made if there is none, even when two programs ask at once.
Profile claim_profile(Store& store, std::string_view name);
/// Adds the profile, or gives it this name and class if they are the newer.
void save_profile(Store& store, const Profile& profile);
/// One that has come from another computer, even if it was once erased here.
void add_profile(Store& store, const StoredProfile& stored);
/// Remembers the old name, by which another computer can tell that this is the same pupil.
Profile rename_profile(Store& store, const Profile& old, std::string_view name, std::string_view school_class);

void move_to_bin(Store& store, const std::string& id);
void take_from_bin(Store& store, const std::string& id);
/// Erases those in the bin, with all their progress.
void empty_bin(Store& store);
/// They delete whatever belongs to no profile, or to an erased one.
std::vector<Statement> sweeping_statements();
/// Somebody has put it in the bin, perhaps in another Catur. False while the file is out of reach.
bool is_deleted(Store& store, const std::string& id);

/// The stack of places as it was last written down. The empty id is whoever is here without a profile.
std::string places_of(Store& store, const std::string& id);
void save_places(Store& store, const std::string& id, const std::string& stack);

} // namespace catur

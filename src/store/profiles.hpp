#pragma once

#include "store/store.hpp"

namespace catur {

inline constexpr int longest_name = 80;

struct Profile {
    std::string id;   ///< random and permanent
    std::string name; ///< empty for the one that a first start makes
    std::string school_class;
    int renamings = 0; ///< tells the newer of two names, which a clock cannot
};

/// 32 hexadecimal digits.
std::string random_id();
/// With a new id, and the texts tidied.
Profile new_profile(std::string_view name, std::string_view school_class = {});
/// On one line, with single spaces, and at most longest_name characters.
std::string tidy_name(std::string_view name);

/// By class and name; namesakes in the order of their making.
std::vector<Profile> profiles_in(Store& store);
/// Those that `name` could mean: by id, or by name in any letter case.
std::vector<Profile> profiles_named(Store& store, std::string_view name);
/// The first of that name, which is made if there is none, even when two programs ask at once.
Profile claim_profile(Store& store, std::string_view name);
/// Adds the profile, or gives it this name and class if they are the newer.
void save_profile(Store& store, const Profile& profile);
/// With all its progress.
void delete_profile(Store& store, const std::string& id);

/// The stack of places as it was last written down. The empty id is whoever is here without a profile.
std::string places_of(Store& store, const std::string& id);
void save_places(Store& store, const std::string& id, const std::string& stack);

std::map<std::string, std::string> settings_of(Store& store, const std::string& id);

} // namespace catur

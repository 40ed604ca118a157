#pragma once

#include "classroom/same_pupil.hpp"

#include <set>

namespace catur {

/// Takes in results from other computers, and finds out whose they are.
class Collector {
public:
    struct Taken {
        std::string id; ///< that they are kept under here
        bool is_new = false;
    };

    explicit Collector(Store& store) : store_(store), known_(stored_profiles(store)) {}

    /// The pupils of one file are different people, whatever their names.
    void start_file() { in_this_file_.clear(); }
    /// None for a nameless profile with nothing in it, which is nobody.
    std::optional<Taken> take(PupilResults results, const Ties& ties, bool has_games = false);

    /// Of all that it has taken: the listed profiles that they count for, and those that are in the bin.
    std::vector<Profile> pupils(StoredProfile::State state) const;

private:
    StoredProfile* find(const std::string& id);
    /// Of the profiles with their id, the one that is most like them; or null.
    std::pair<StoredProfile*, Kinship> nearest_to(const PupilResults& results, const std::string& first_id);
    std::string free_id_for(const Profile& profile);
    void add(const StoredProfile& stored, const std::string& nearest, Kinship kin);
    void merge(const std::string& absorbed, const std::string& kept);

    Store& store_;
    std::vector<StoredProfile> known_;
    std::map<std::string, Taken> in_this_file_; ///< by the id that they came with
    std::set<std::string> taken_;
};

} // namespace catur

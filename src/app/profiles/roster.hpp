#pragma once

#include "base/lists.hpp"
#include "store/profiles.hpp"

namespace catur {

/// The profiles of this computer.
class Roster {
public:
    /// With nobody seated and several to choose from, it has to ask.
    Roster(Store& store, bool is_anybody_seated)
        : store_(store), profiles_(profiles_in(store)),
          awaits_learner_(!is_anybody_seated && profiles_.size() > 1) {}

    /// As of the last reread().
    const std::vector<Profile>& profiles() const { return profiles_; }
    /// Null if there is none with that id.
    const Profile* find(const std::string& id) const {
        return first_where(profiles_, [&](const Profile& each) { return each.id == id; });
    }
    /// By id, or by name in any letter case.
    std::vector<Profile> named(std::string_view name) const { return profiles_named(store_, name); }
    /// Nobody has said who is learning, so only the teacher's places can be opened.
    bool awaits_learner() const { return awaits_learner_; }

    void reread() { profiles_ = profiles_in(store_); }
    void note_seating(bool is_anybody_seated) { awaits_learner_ = !is_anybody_seated && !profiles_.empty(); }

private:
    Store& store_;
    std::vector<Profile> profiles_;
    bool awaits_learner_;
};

} // namespace catur

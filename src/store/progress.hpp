#pragma once

#include "store/attempts.hpp"
#include "store/games.hpp"
#include "store/keys.hpp"
#include "store/profiles.hpp"
#include "store/stored_settings.hpp"

namespace catur {

/// One learner's settings, stars and attempts, saved as they change.
class Progress {
public:
    using Stars = std::map<std::string, int>;

    /// With no profile, it is whoever first sits down: the nameless profile is made once they have learnt
    /// something.
    Progress(std::shared_ptr<Store> store, std::optional<Profile> profile);

    /// Takes in what the store has now. If the profile has been merged into another, it becomes that one.
    void reread();

    Store& store() { return *store_; }
    const std::optional<Profile>& profile() const { return profile_; }
    /// Makes the nameless profile now, if there is none yet.
    const Profile& claim();
    /// Empty until there is a profile.
    std::string id() const { return profile_ ? profile_->id : ""; }
    void rename(const Profile& renamed) { profile_ = renamed; }

    std::optional<std::string> setting(const std::string& key) const;
    void set(const std::string& key, const std::string& value);

    const StarsByLesson& stars() const { return stars_; }
    /// By step name.
    const Stars& stars_in(const LessonKey& lesson) const;
    /// Keeps the better of the old stars and the new.
    void earn(const LessonKey& lesson, const std::string& step, int stars);
    /// Saves them even if they are no better, since the old ones may be a merged profile's and leave with it.
    void earn_again(const LessonKey& lesson, const std::string& step, int stars);

    /// By step name: the slips on exercises that have not been solved since.
    std::map<std::string, int> slips_in(const LessonKey& lesson) const;
    void set_slips(const LessonKey& lesson, const std::string& step, int slips);

    std::vector<StoredGame> games(int most) const { return games_of(*store_, id(), most); }
    std::optional<StoredGame> game(const std::string& game_id) const { return game_with(*store_, id(), game_id); }
    void keep(const StoredGame& game);

    std::vector<LoggedAttempt> attempts() const;
    /// The number of the latest.
    std::int64_t latest_attempt() const { return latest_attempt_; }
    /// Of the first whose number is higher; 0 if there is none.
    std::int64_t time_of_attempt_after(std::int64_t number) const;
    /// Gives it the next number, a tag and the time.
    void log(LoggedAttempt attempt);

private:
    void save(const std::function<void(const std::string& profile)>& write);

    std::shared_ptr<Store> store_;
    std::optional<Profile> profile_;
    StoredSettings settings_;
    StarsByLesson stars_;
    std::int64_t latest_attempt_ = 0;
};

} // namespace catur

#include "store/progress.hpp"

#include "base/dates.hpp"
#include "store/merging.hpp"

#include <random>
#include <utility>

namespace catur {

Progress::Progress(std::shared_ptr<Store> store, std::optional<Profile> profile)
    : store_(std::move(store)), profile_(std::move(profile)) {
    reread();
}

void Progress::reread() {
    if (!profile_) {
        settings_ = settings_of(*store_, "");
        return;
    }
    const std::vector<std::string> ids = merged_ids(*store_, profile_->id);
    if (ids.front() != profile_->id)
        for (const Profile& listed : profiles_named(*store_, ids.front()))
            profile_ = listed;
    settings_.clear();
    for (const std::string& each : ids) {
        settings_.merge(settings_of(*store_, each));
        for (const std::int64_t latest :
             store_->rows(latest_attempt_of(each), [](const Record& row) { return row.wide_number(0); }))
            latest_attempt_ = std::max(latest_attempt_, latest);
    }
    stars_ = stars_of(*store_, profile_->id);
}

const Profile& Progress::claim() {
    if (!profile_) {
        profile_ = claim_profile(*store_, "");
        hand_over_settings(*store_, profile_->id);
    }
    return *profile_;
}

void Progress::save(const std::function<void(const std::string&)>& write) {
    const Profile& profile = claim();
    store_->together([&] {
        // The file may be a new one after damage.
        save_profile(*store_, profile);
        write(profile.id);
    });
}

std::optional<std::string> Progress::setting(const std::string& key) const {
    const auto found = settings_.find(key);
    return found == settings_.end() ? std::nullopt : std::optional(found->second);
}

void Progress::set(const std::string& key, const std::string& value) {
    if (setting(key) == value)
        return;
    settings_[key] = value;
    if (!profile_)
        return save_setting(*store_, "", key, value);
    save([&](const std::string& profile) { save_setting(*store_, profile, key, value); });
}

const Progress::Stars& Progress::stars_in(const LessonKey& lesson) const {
    static const Stars none;
    const auto found = stars_.find(lesson.stored());
    return found == stars_.end() ? none : found->second;
}

void Progress::earn(const LessonKey& lesson, const std::string& step, int stars) {
    if (stars > stars_[lesson.stored()][step])
        earn_again(lesson, step, stars);
}

void Progress::earn_again(const LessonKey& lesson, const std::string& step, int stars) {
    int& best = stars_[lesson.stored()][step];
    best = std::max(best, stars);
    save([&](const std::string& profile) { save_stars(*store_, profile, lesson.stored(), step, stars); });
}

std::map<std::string, int> Progress::slips_in(const LessonKey& lesson) const {
    const auto slips =
        store_->rows({"SELECT step, slips FROM slips WHERE profile = ? AND lesson = ?", {id(), lesson.stored()}},
                     [](const Record& row) { return std::pair(row.text(0), row.number(1)); });
    return {slips.begin(), slips.end()};
}

void Progress::set_slips(const LessonKey& lesson, const std::string& step, int slips) {
    save([&](const std::string& profile) {
        if (slips > 0)
            store_->write({"INSERT OR REPLACE INTO slips (profile, lesson, step, slips) VALUES (?, ?, ?, ?)",
                           {profile, lesson.stored(), step, slips}});
        else
            store_->write({"DELETE FROM slips WHERE profile = ? AND lesson = ? AND step = ?",
                           {profile, lesson.stored(), step}});
    });
}

void Progress::keep(const StoredGame& game) {
    save([&](const std::string& profile) { save_game(*store_, profile, game); });
}

std::vector<LoggedAttempt> Progress::attempts() const {
    return profile_ ? attempts_of(*store_, profile_->id) : std::vector<LoggedAttempt>();
}

std::int64_t Progress::time_of_attempt_after(std::int64_t number) const {
    return store_
        ->peek(
            {"SELECT time FROM attempts WHERE profile = ? AND number > ? ORDER BY number LIMIT 1", {id(), number}})
        .value_or(0);
}

void Progress::log(LoggedAttempt attempt) {
    // These are fixed now, so that the answer is the same one wherever it comes to be saved.
    attempt.number = latest_attempt_ =
        std::max(latest_attempt_, store_->peek(latest_attempt_of(claim().id)).value_or(0)) + 1;
    static std::random_device chance; // slow to make
    attempt.tag = chance() & 0x7FFFFFFF;
    attempt.time = unix_time();
    save([&](const std::string& profile) { save_attempt(*store_, profile, attempt); });
}

} // namespace catur

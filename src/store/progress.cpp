#include "store/progress.hpp"

#include <utility>

namespace catur {

Progress::Progress(std::shared_ptr<Store> store, std::optional<Profile> profile)
    : store_(std::move(store)), profile_(std::move(profile)) {
    if (!profile_)
        return;
    settings_ = settings_of(*store_, profile_->id);
    stars_ = stars_of(*store_, profile_->id);
}

const Profile& Progress::claim() {
    if (!profile_)
        profile_ = claim_profile(*store_, "");
    return *profile_;
}

void Progress::save(const std::function<void(const std::string&)>& write) {
    const Profile& profile = claim();
    store_->together([&] {
        // The file may be a new one after damage, or another Catur may have deleted the profile.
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
    save([&](const std::string& profile) {
        store_->write(
            {"INSERT OR REPLACE INTO settings (profile, key, value) VALUES (?, ?, ?)", {profile, key, value}});
    });
}

const Progress::Stars& Progress::stars_in(const LessonKey& lesson) const {
    static const Stars none;
    const auto found = stars_.find(lesson.stored());
    return found == stars_.end() ? none : found->second;
}

void Progress::earn(const LessonKey& lesson, const std::string& step, int stars) {
    int& best = stars_[lesson.stored()][step];
    if (stars <= best)
        return;
    best = stars;
    save([&](const std::string& profile) { save_stars(*store_, profile, lesson.stored(), step, stars); });
}

std::map<std::string, int> Progress::slips_in(const LessonKey& lesson) const {
    std::map<std::string, int> slips;
    store_->read({"SELECT step, slips FROM slips WHERE profile = ? AND lesson = ?", {id(), lesson.stored()}},
                 [&](const Record& row) { slips[row.text(0)] = row.number(1); });
    return slips;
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

void Progress::log(const LoggedAttempt& attempt) {
    save([&](const std::string& profile) { log_attempt(*store_, profile, attempt); });
}

} // namespace catur

#include "app/profiles/learner.hpp"

#include "app/profiles/achievement.hpp"
#include "base/dates.hpp"
#include "base/text.hpp"

#include <utility>

namespace catur {

namespace {

constexpr std::int64_t seconds_in_a_day = 86'400;
/// Safari clears the storage of a site that has not been visited for so long.
constexpr int days_before_reminder = 7;

std::int64_t today() {
    return unix_time() / seconds_in_a_day;
}

} // namespace

Learner::Learner(Progress progress) : progress_(std::move(progress)), settings_(load_settings(progress_)) {
    sitting_.has_unfinished_game = unfinished_game().has_value();
}

void Learner::reread() {
    progress_.reread();
    settings_ = load_settings(progress_);
    sitting_.has_unfinished_game = unfinished_game().has_value();
}

bool Learner::needs_reminder() const {
    const auto number = [&](const char* key) {
        return whole_number(progress_.setting(key).value_or("")).value_or(0);
    };
    if (!progress_.profile() || today() < number("reminder-put-off") + days_before_reminder)
        return false;
    if (!first_unkept_answer_)
        first_unkept_answer_ = progress_.time_of_attempt_after(number("results-kept"));
    return first_unkept_answer_ > 0 && today() >= *first_unkept_answer_ / seconds_in_a_day + days_before_reminder;
}

void Learner::put_off_reminder() {
    progress_.set("reminder-put-off", std::to_string(today()));
}

void Learner::note_results_kept() {
    if (progress_.profile())
        progress_.set("results-kept", std::to_string(progress_.latest_attempt()));
    first_unkept_answer_.reset();
}

void Learner::become(Progress progress) {
    const Tally so_far = tally_;
    *this = Learner(std::move(progress));
    tally_ = so_far;
}

void Learner::change(const Settings& settings) {
    settings_ = settings;
    progress_.store().together([&] { save_settings(settings_, progress_); });
}

Standing Learner::standing(const Lesson& lesson, bool is_own) const {
    return is_own ? standing_in(lesson, stars_earned(lesson, true, progress_.stars()))
                  : standing_in(lesson, progress_.stars_in({lesson.name}));
}

std::optional<StoredGame> Learner::unfinished_game() const {
    const std::vector<StoredGame> games = progress_.games(1);
    return !games.empty() && games.front().is_current ? std::optional(games.front()) : std::nullopt;
}

void Learner::count(const Tally& before, const Tally& after) {
    tally_ = {after.finished, tally_.solved + after.solved - before.solved,
              tally_.mistakes + after.mistakes - before.mistakes};
}

} // namespace catur

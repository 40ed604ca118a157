#include "app/profiles/learner.hpp"

#include <utility>

namespace catur {

Learner::Learner(Progress progress) : progress_(std::move(progress)), settings_(load_settings(progress_)) {
    sitting_.has_unfinished_game = unfinished_game().has_value();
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
    return standing_in(lesson, progress_.stars_in({lesson.name, is_own}));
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

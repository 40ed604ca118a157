#include "app/profiles/learner.hpp"

#include <utility>

namespace catur {

namespace {

Tally sum(const Tally& earlier, const Tally& latest) {
    return {latest.finished, earlier.solved + latest.solved, earlier.mistakes + latest.mistakes};
}

} // namespace

void Learner::become(Progress progress) {
    const Tally so_far = tally();
    *this = Learner(std::move(progress));
    closed_ = so_far;
}

void Learner::change(const Settings& settings) {
    settings_ = settings;
    progress_.store().together([&] { save_settings(settings_, progress_); });
}

void Learner::open(const SharedLesson& lesson, Study::Origin origin, std::size_t step) {
    if (study_)
        closed_ = sum(closed_, study_->runner().tally());
    study_ = Study(lesson, origin, step, progress_);
    is_playing_ = false;
}

void Learner::play(MatchRecord record, const command::StartGame& asked_as) {
    closed_.mistakes += match_ ? match_->refusals() : 0;
    match_.emplace(std::move(record));
    last_game_ = asked_as;
    is_playing_ = true;
}

bool Learner::act(const Action& action) {
    return study_ && study_->act(action, progress_);
}

Recommendation Learner::recommendation(const Course& course) const {
    if (study_ && study_->origin() == Study::Origin::file && !study_->runner().scene().summary)
        return {study_->runner().shared_lesson(), study_->runner().scene().step};
    return recommend(course, progress_);
}

Tally Learner::tally() const {
    Tally all = study_ ? sum(closed_, study_->runner().tally()) : closed_;
    all.mistakes += match_ ? match_->refusals() : 0;
    all.finished = is_playing_ ? match_->ending().has_value() : all.finished;
    return all;
}

void Learner::take_stock(const Course& course, const RuleBook& book) {
    achievement_ = achievement_of(progress_.profile().value_or(Profile()), progress_.store(), course);
    broken_rules_ = by_rule_page(achievement_.skill.weak_rules, book);
}

} // namespace catur

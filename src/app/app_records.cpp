#include "app/app.hpp"
#include "app/class/class_place.hpp"
#include "app/profiles/class_list.hpp"

namespace catur {

// The part of the App that keeps in step with the store: its coming back, another Catur's changes, and the end.

std::vector<Phrase> App::warnings() const {
    std::vector<Phrase> all = store_->warnings();
    if (!front_end_warning_.empty())
        all.push_back(front_end_warning_);
    return all;
}

std::optional<double> App::wake_at() const {
    const auto place = places_.top().wake_at();
    const auto store = safekeeping_.wake_at();
    return place && store ? std::min(place, store) : std::max(place, store);
}

Outcome App::follow_store() {
    learner_.reread();
    roster_.reread();
    library_.own().look_again();
    desk_.lock().reread();
    desk_.handed_out().reread();
    if (const auto survey = desk_.survey().lock())
        survey->revision.reset();
    // Nobody could be chosen while there seemed to be nobody.
    if (learner_.progress().profile() || roster_.awaits_learner() || roster_.profiles().empty())
        return {};
    return seat(roster_.profiles().size() == 1 ? roster_.profiles().front().id : "");
}

void App::catch_up_with_store() {
    if (std::exchange(has_worked_, false) && store_->has_unsaved())
        has_unsaved_work_ = true;
    if (has_unsaved_work_ && !store_->has_unsaved()) {
        has_unsaved_work_ = false;
        notices_.push_back({Tone::success, say("store.saved-again")});
    }
    if (std::exchange(store_revision_, store_->revision()) != store_->revision())
        apply(follow_store());
}

bool App::unseat_if_deleted() {
    const std::optional<Profile> profile = learner_.progress().profile();
    if (!profile || !is_deleted(*store_, profile->id))
        return false;
    apply(seat(""));
    apply(Outcome::running({command::Show{Screen::profiles}}));
    notices_.push_back({Tone::wrong, say("profile.deleted-elsewhere").with("name", profile_title(*profile, {}))});
    return true;
}

Outcome App::quit(command::Quit wanted) {
    safekeeping_.try_a_last_time();
    has_quit_ = wanted.even_if_unsaved || !has_unsaved_work_ || !store_->has_unsaved();
    return has_quit_ ? Outcome() : Outcome::ignored();
}

} // namespace catur

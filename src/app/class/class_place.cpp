#include "app/class/class_place.hpp"

#include "app/outcome.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace catur {

namespace {

/// Reads every pupil's attempts, a few pupils at a time.
class SurveyChore : public Chore {
public:
    SurveyChore(std::shared_ptr<ClassOverview> overview, Store& store, const Course& course)
        : overview_(std::move(overview)), store_(store), course_(course), profiles_(profiles_in(store)) {}

    Phrase words() const override { return say("class.reading"); }
    float share() const override {
        return static_cast<float>(pupils_.size()) / static_cast<float>(profiles_.size() + 1);
    }

    bool advance() override {
        for (int read = 0; read < 10 && pupils_.size() < profiles_.size(); ++read)
            pupils_.push_back(achievement_of(profiles_[pupils_.size()], store_, course_));
        return pupils_.size() < profiles_.size();
    }

    Outcome finish(bool /*was_cancelled*/) override {
        overview_->pupils = std::move(pupils_);
        overview_->classes.clear();
        for (const Achievement& pupil : overview_->pupils)
            if (overview_->classes.empty() ||
                folded(overview_->classes.back()) != folded(pupil.profile.school_class))
                overview_->classes.push_back(pupil.profile.school_class);
        return Outcome::running({command::Refresh{}});
    }

private:
    std::shared_ptr<ClassOverview> overview_;
    Store& store_;
    const Course& course_;
    std::vector<Profile> profiles_;
    std::vector<Achievement> pupils_;
};

} // namespace

ClassPlace::ClassPlace(const Library& library, const Roster& roster, Desk& desk, const Json& written)
    : Place(Screen::pupils), library_(library), roster_(roster), desk_(desk) {
    overview_->chosen_class = written.flag("one-class") ? written.text("class") : desk.chosen_class();
}

void ClassPlace::write(Json& written) const {
    written.flag("one-class", overview_->chosen_class.has_value())
        .text("class", overview_->chosen_class.value_or(""));
}

void ClassPlace::choose(const std::optional<std::string>& school_class) {
    desk_.choose_class(school_class);
    overview_->chosen_class = school_class;
    broken_rules_ = rules_broken_by(*overview_, library_.rules());
}

Outcome ClassPlace::show() {
    Outcome outcome;
    const std::optional<std::string> chosen = overview_->chosen_class;
    if (std::exchange(surveyed_, roster_.revision()) != roster_.revision())
        outcome.chores.push_back(std::make_unique<SurveyChore>(overview_, desk_.store(), library_.course()));
    else if (!overview_->classes.empty())
        choose(chosen && contains(overview_->classes, *chosen) ? chosen : std::nullopt);
    return outcome;
}

} // namespace catur

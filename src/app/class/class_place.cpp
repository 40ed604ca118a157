#include "app/class/class_place.hpp"

#include "app/outcome.hpp"
#include "base/lists.hpp"

namespace catur {
namespace {

/// Reads every pupil's attempts, a few pupils at a time.
class SurveyChore : public Chore {
public:
    SurveyChore(std::shared_ptr<ClassSurvey> survey, Store& store, const Course& course)
        : survey_(std::move(survey)), store_(store), course_(course), profiles_(profiles_in(store)) {}

    Phrase words() const override { return say("class.reading"); }
    float share() const override {
        return static_cast<float>(pupils_.size()) / static_cast<float>(profiles_.size() + 1);
    }

    bool advance() override {
        for (int read = 0; read < 10 && pupils_.size() < profiles_.size(); ++read)
            pupils_.push_back(achievement_of(profiles_[pupils_.size()], store_, course_));
        return pupils_.size() < profiles_.size();
    }

    Outcome finish(bool was_cancelled) override {
        // Part of a class would pass for all of it.
        if (was_cancelled) {
            survey_->revision.reset();
            return {};
        }
        survey_->pupils = std::move(pupils_);
        survey_->is_read = true;
        return Outcome::running({command::Refresh{}});
    }

private:
    std::shared_ptr<ClassSurvey> survey_;
    Store& store_;
    const Course& course_;
    std::vector<Profile> profiles_;
    std::vector<Achievement> pupils_;
};

} // namespace

ClassPlace::ClassPlace(Screen screen, Library& library, const Roster& roster, Desk& desk, std::string subject)
    : Place(screen), library_(library), roster_(roster), desk_(desk), subject_(std::move(subject)),
      survey_(desk.survey().lock()) {
    if (!survey_)
        desk.survey() = survey_ = std::make_shared<ClassSurvey>();
}

const PupilReport* ClassPlace::pupil() const {
    return first_where(report_.pupils, [&](const PupilReport& each) { return each.done.profile.id == subject_; });
}

std::optional<std::size_t> ClassPlace::homework() const {
    for (const std::size_t at : report_.homework)
        if (report_.book.homework[at].id == subject_ || at == report_.homework.back())
            return at;
    return std::nullopt;
}

Phrase ClassPlace::title() const {
    if (pupil() != nullptr)
        return pupil()->title;
    return screen() == Screen::pupils ? report_.title() : Place::title();
}

Outcome ClassPlace::show() {
    if (std::exchange(survey_->revision, roster_.revision()) != roster_.revision()) {
        Outcome outcome;
        survey_->is_read = false;
        outcome.chores.push_back(std::make_unique<SurveyChore>(survey_, desk_.store(), library_.course()));
        return outcome;
    }
    if (!survey_->is_read)
        return {};
    const Profile* profile = roster_.find(subject_);
    library_.own().skim_all(library_.course());
    report_ = report_on(profile != nullptr ? profile->school_class : desk_.chosen_class(), survey_->pupils,
                        library_, desk_.store());
    latest_term_ = catur::latest_term(desk_.store());
    mistakes_.clear();
    if (const SharedLesson pages =
            profile != nullptr ? library_.load({Material::Kind::mistakes, subject_}).lesson : nullptr) {
        for (const Step& page : pages->steps) {
            mistakes_.push_back({page.words, diagram_of(page.game), page.viewpoint});
            mistakes_.back().diagram.markup.add(page.markup);
        }
    }
    return {};
}

} // namespace catur

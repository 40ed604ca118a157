#include "app/app.hpp"
#include "app/profiles/class_list.hpp"
#include "base/dispatch.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/results_file.hpp"

namespace catur {
namespace {

class SurveyChore : public Chore {
public:
    explicit SurveyChore(App& app) : app_(app), profiles_(profiles_in(app.store())) {}

    Phrase words() const override { return say("class.reading"); }
    float share() const override {
        return static_cast<float>(pupils_.size()) / static_cast<float>(profiles_.size() + 1);
    }

    bool advance() override {
        for (int read = 0; read < 10 && pupils_.size() < profiles_.size(); ++read)
            pupils_.push_back(achievement_of(profiles_[pupils_.size()], app_.store(), app_.course()));
        return pupils_.size() < profiles_.size();
    }

    void finish(App& app, bool /*was_cancelled*/) override {
        ClassOverview& overview = app.teacher().overview;
        overview.pupils = std::move(pupils_);
        overview.classes.clear();
        for (const Achievement& pupil : overview.pupils)
            if (overview.classes.empty() || folded(overview.classes.back()) != folded(pupil.profile.school_class))
                overview.classes.push_back(pupil.profile.school_class);
        const bool is_still_there = overview.chosen_class && contains(overview.classes, *overview.chosen_class);
        carry_out(app, ClassCommand(command::ChooseClass{is_still_there ? overview.chosen_class : std::nullopt}));
    }

private:
    App& app_;
    std::vector<Profile> profiles_;
    std::vector<Achievement> pupils_;
};

class ResultsChore : public Chore {
public:
    ResultsChore(Store& store, std::vector<std::filesystem::path> files)
        : store_(store), files_(std::move(files)) {}

    Phrase words() const override { return say("results.reading").with("count", count_of(pupils_)); }
    float share() const override { return static_cast<float>(next_file_) / static_cast<float>(files_.size()); }

    bool advance() override {
        constexpr std::size_t attempts_in_a_slice = 15'000;
        store_.together([&] {
            for (std::size_t attempts = 0; attempts < attempts_in_a_slice && has_more();) {
                if (waiting_.empty()) {
                    read_next_file();
                    continue;
                }
                merge_results(store_, waiting_.back());
                attempts += waiting_.back().attempts.size() + 100;
                pupils_.insert(waiting_.back().profile.id);
                waiting_.pop_back();
            }
        });
        return has_more();
    }

    void finish(App& app, bool /*was_cancelled*/) override {
        // A pupil restoring their own is on one of these screens; otherwise it is a teacher collecting.
        const bool restores =
            contains(std::array{Screen::welcome, Screen::profiles, Screen::progress}, app.screen());
        app.reread_profiles();
        const std::optional<Profile>& seated = app.learner().progress().profile();
        const Profile* own = first_where(app.profiles(), [&](const Profile& each) {
            return pupils_.contains(each.id) &&
                   ((seated && seated->id == each.id) || (restores && pupils_.size() == 1));
        });
        if (own != nullptr)
            app.seat(*own);
        if (!pupils_.empty())
            app.show(restores ? (own != nullptr ? Screen::progress : Screen::profiles) : Screen::pupils);
        app.notify(Notice{problems_.empty() ? Tone::success : Tone::wrong,
                          say("results.read").with("count", count_of(pupils_)), problems_});
    }

private:
    bool has_more() const { return !waiting_.empty() || next_file_ < files_.size(); }

    void read_next_file() {
        const std::filesystem::path& file = files_[next_file_++];
        const auto bytes = read_file(file, most_results_bytes);
        auto pupils = bytes ? read_results(*bytes) : Problem{0, bytes.error()};
        if (pupils)
            waiting_.assign(std::make_move_iterator(pupils->rbegin()), std::make_move_iterator(pupils->rend()));
        else if (problems_.size() < most_notice_details)
            problems_.push_back(problem_words({file.string(), pupils.error()}));
    }

    Store& store_;
    std::vector<std::filesystem::path> files_;
    std::size_t next_file_ = 0;
    std::vector<PupilResults> waiting_;
    std::set<std::string> pupils_;
    std::vector<Phrase> problems_;
};

bool show_pupil(App& app, const std::string& id) {
    const Profile* profile = app.profile(id);
    if (profile == nullptr)
        return false;
    const Phrase name = profile_title(*profile, app.profiles());
    Lesson mistakes = mistakes_lesson(name, attempts_of(app.store(), id), app.course(), app.own_lessons(),
                                      app.rules().book(app.course()));
    if (mistakes.steps.empty())
        return app.notify(Notice{Tone::success, say("pupil.no-mistakes").with("name", name)});
    app.teacher().presentation.emplace(std::make_shared<const Lesson>(std::move(mistakes)), 0, false);
    app.teacher().presented_from = Screen::pupils;
    return app.show_board(Screen::presentation);
}

} // namespace

void survey_class(App& app) {
    app.begin(std::make_unique<SurveyChore>(app));
}

void import_results(App& app, std::vector<std::filesystem::path> files) {
    app.begin(std::make_unique<ResultsChore>(app.store(), std::move(files)));
}

bool carry_out(App& app, const ClassCommand& command) {
    return dispatch(
        command,
        [&](const command::ChooseClass& wanted) {
            app.teacher().overview.chosen_class = wanted.school_class;
            app.teacher().class_rules = rules_broken_by(app.teacher().overview, app.rules().book(app.course()));
            return true;
        },
        [&](const command::ShowPupil& wanted) { return show_pupil(app, wanted.id); });
}

} // namespace catur

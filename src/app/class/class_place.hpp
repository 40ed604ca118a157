#pragma once

#include "app/class/class_report.hpp"
#include "app/library/library.hpp"
#include "app/places/place.hpp"
#include "app/profiles/roster.hpp"
#include "app/teach/desk.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace catur {

/// What every pupil has done by themselves, which is slow to read.
struct ClassSurvey {
    std::vector<Achievement> pupils; ///< by class and name
    std::optional<int> revision;     ///< the roster's, when the reading began
    bool is_read = false;
};

/// The class's screen, and those one step from it: the grid, the homework, the reports and one pupil.
class ClassPlace : public Place {
public:
    struct MistakeCard {
        Phrase words;
        Diagram diagram;
        Color viewpoint = Color::white;
    };

    /// `subject` is the id of the pupil or the homework that the screen is about.
    ClassPlace(Screen screen, Library& library, const Roster& roster, Desk& desk, std::string subject);

    const ClassReport& report() const { return report_; }
    bool is_read() const { return survey_->is_read; }
    /// Null but on a pupil's page.
    const PupilReport* pupil() const;
    const std::vector<MistakeCard>& mistakes() const { return mistakes_; }
    /// The one on show, or else the latest, as an index into the gradebook's.
    std::optional<std::size_t> homework() const;
    int latest_term() const { return latest_term_; }

    Phrase title() const override;
    void write(Json& written) const override { written.text("subject", subject_); }
    Outcome show() override;

private:
    Library& library_;
    const Roster& roster_;
    Desk& desk_;
    std::string subject_;
    std::shared_ptr<ClassSurvey>
        survey_; ///< shared with the class's other screens, and with the chore that reads it
    ClassReport report_;
    std::vector<MistakeCard> mistakes_;
    int latest_term_ = 1;
};

} // namespace catur

#pragma once

#include "app/library/library.hpp"
#include "app/places/place.hpp"
#include "app/profiles/achievement.hpp"
#include "app/profiles/learner.hpp"
#include "app/profiles/roster.hpp"

namespace catur {

// The places that only list things. Each looks again at what it lists whenever it is shown.

/// The course and the classroom, which both list the user's own lessons.
class LessonListPlace : public Place {
public:
    LessonListPlace(Screen screen, Library& library) : Place(screen), library_(library) {}

    /// In the classroom.
    const std::vector<Collection>& collections() const { return collections_; }

    Outcome show() override;

private:
    Library& library_;
    std::vector<Collection> collections_;
};

class ProfilesPlace : public Place {
public:
    explicit ProfilesPlace(Roster& roster) : Place(Screen::profiles), roster_(roster) {}

    Outcome show() override;

private:
    Roster& roster_;
};

/// Practice and progress, which both show what the learner has done.
class AchievementPlace : public Place {
public:
    AchievementPlace(Screen screen, Library& library, Progress& progress)
        : Place(screen), library_(library), progress_(progress) {}

    const Achievement& achievement() const { return achievement_; }
    const std::vector<BrokenRule>& broken_rules() const { return broken_rules_; }
    int imported_puzzles() const { return imported_puzzles_; }
    const std::vector<Collection>& collections() const { return collections_; }

    Outcome show() override;

private:
    Library& library_;
    Progress& progress_;
    Achievement achievement_;
    std::vector<BrokenRule> broken_rules_;
    int imported_puzzles_ = 0;
    std::vector<Collection> collections_;
};

} // namespace catur

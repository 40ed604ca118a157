#pragma once

#include "app/library/material.hpp"
#include "app/profiles/settings.hpp"
#include "lesson/run/runner.hpp"
#include "play/match.hpp"

namespace catur {

/// Whoever is at the computer: their progress, their settings, and what they have done since Catur started.
class Learner {
public:
    /// A teacher's lesson that was left before its end.
    struct LeftLesson {
        Material material;
        std::shared_ptr<const Lesson> lesson;
        std::size_t step = 0;
    };

    /// What is worth knowing only until somebody else sits down.
    struct Sitting {
        std::optional<LeftLesson> left_lesson;
        std::string latest_game; ///< its id
        MatchOptions game_options;
        bool has_unfinished_game = false;
    };

    explicit Learner(Progress progress);

    /// Somebody else sits down. Only the tally carries over.
    void become(Progress progress);
    /// The store has changed beneath them.
    void reread();

    const Progress& progress() const { return progress_; }
    Progress& progress() { return progress_; }
    const Settings& settings() const { return settings_; }
    void change(const Settings& settings);
    const Sitting& sitting() const { return sitting_; }
    Sitting& sitting() { return sitting_; }

    Standing standing(const Lesson& lesson, bool is_own = false) const;
    std::optional<StoredGame> unfinished_game() const;

    /// They have work of a week ago or more that is in no results file.
    bool needs_reminder() const;
    /// For a week.
    void put_off_reminder();
    void note_results_kept();

    /// Counts every lesson, puzzle and game of this run; `finished` is of the latest.
    const Tally& tally() const { return tally_; }
    /// A lesson or a game has gone from the one to the other.
    void count(const Tally& before, const Tally& after);

private:
    Progress progress_;
    Settings settings_;
    Sitting sitting_;
    Tally tally_;
    mutable std::optional<std::int64_t> first_unkept_answer_; ///< its time, once that has been looked up
};

} // namespace catur

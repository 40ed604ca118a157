#pragma once

#include "app/command.hpp"
#include "app/learn/recommendation.hpp"
#include "app/profiles/achievement.hpp"
#include "app/profiles/settings.hpp"
#include "app/study.hpp"

namespace catur {

/// The setting that holds the unfinished game.
inline constexpr const char* saved_game = "game";

/// Whoever is at the computer: their progress, their settings, and what they have open.
class Learner {
public:
    explicit Learner(Progress progress) : progress_(std::move(progress)), settings_(load_settings(progress_)) {}

    /// Somebody else sits down. Only the tally of the run carries over.
    void become(Progress progress);

    const Progress& progress() const { return progress_; }
    Progress& progress() { return progress_; }
    const Settings& settings() const { return settings_; }
    void change(const Settings& settings);

    const std::optional<Study>& study() const { return study_; }
    std::optional<Study>& study() { return study_; }
    void open(const SharedLesson& lesson, Study::Origin origin, std::size_t step);
    bool act(const Action& action);
    /// A teacher's lesson that was left before its end, or else the course's next.
    Recommendation recommendation(const Course& course) const;
    /// What the open practice set was asked for with.
    command::Practise& last_practice() { return last_practice_; }

    const std::optional<Match>& match() const { return match_; }
    std::optional<Match>& match() { return match_; }
    void play(MatchRecord record, const command::StartGame& asked_as);
    const command::StartGame& last_game() const { return last_game_; }
    bool has_unfinished_game() const { return !progress_.setting(saved_game).value_or("").empty(); }

    /// Counts every lesson, puzzle and game of this run; `finished` is of the latest.
    Tally tally() const;

    /// As of the last take_stock().
    const Achievement& achievement() const { return achievement_; }
    const std::vector<BrokenRule>& broken_rules() const { return broken_rules_; }
    void take_stock(const Course& course, const RuleBook& book);

private:
    Progress progress_;
    Settings settings_;
    std::optional<Study> study_;
    command::Practise last_practice_;
    std::optional<Match> match_;
    command::StartGame last_game_;
    bool is_playing_ = false; ///< a game was opened later than any lesson
    Tally closed_;            ///< of the lessons that have been left
    Achievement achievement_;
    std::vector<BrokenRule> broken_rules_;
};

} // namespace catur

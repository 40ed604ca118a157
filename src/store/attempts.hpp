#pragma once

#include "base/answer_outcome.hpp"
#include "store/store.hpp"

namespace catur {

/// One thing that a learner did in an exercise. The level, the weak rules and what is due again are all worked out
/// from these, so two computers' logs merge by being put together.
struct LoggedAttempt {
    std::string lesson; ///< empty in practice
    std::string step;   ///< or a puzzle's id
    std::string theme;  ///< of a puzzle or a drill
    int rating = 0;
    AnswerOutcome outcome = AnswerOutcome::solved;
    bool is_first = false; ///< the first verdict of this visit, which says whether the learner knew the answer
    std::string rule;      ///< a refusal's reason, or the topic of a wrong answer's explanation
    std::string fen;       ///< of a mistake
    std::string answer;    ///< a move in coordinates, or a square

    std::int64_t number = 0; ///< counts up within a profile, and gives the order
    std::int64_t tag = 0;    ///< random, since two computers count the same numbers
    std::int64_t time = 0;   ///< in Unix seconds, by a clock that may be wrong

    /// The same in every copy of it.
    std::pair<std::int64_t, std::int64_t> identity() const { return {number, tag}; }
};

/// Of that profile alone, oldest first.
std::vector<LoggedAttempt> own_attempts(Store& store, const std::string& profile);
/// With those of the profiles that are merged with it.
std::vector<LoggedAttempt> attempts_of(Store& store, const std::string& profile);
/// As it is, unless it is there already.
void save_attempt(Store& store, const std::string& profile, const LoggedAttempt& attempt);
void delete_attempt(Store& store, const std::string& profile, const LoggedAttempt& attempt);
/// Asks for the number of that profile's latest, which is 0 if it has none.
Statement latest_attempt_of(const std::string& profile);

/// The best stars so far, by lesson and then by step.
using StarsByLesson = std::map<std::string, std::map<std::string, int>>;

StarsByLesson own_stars(Store& store, const std::string& profile);
/// With those of the profiles that are merged with it.
StarsByLesson stars_of(Store& store, const std::string& profile);
/// Keeps the better of the old stars and the new.
void save_stars(Store& store, const std::string& profile, const std::string& lesson, const std::string& step,
                int stars);
void delete_stars(Store& store, const std::string& profile, const std::string& lesson, const std::string& step);

} // namespace catur

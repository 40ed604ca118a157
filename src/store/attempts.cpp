#include "store/attempts.hpp"

#include "store/merging.hpp"

#include <algorithm>

namespace catur {
namespace {

const std::string attempt_columns =
    "lesson, step, theme, rating, outcome, first, rule, fen, answer, number, tag, time";

void add_stars(Store& store, const std::string& profile, StarsByLesson& stars) {
    const auto rows =
        store.rows({"SELECT lesson, step, stars FROM stars WHERE profile = ?", {profile}},
                   [](const Record& row) { return std::tuple(row.text(0), row.text(1), row.number(2)); });
    for (const auto& [lesson, step, earned] : rows) {
        int& best = stars[lesson][step];
        best = std::max(best, std::clamp(earned, 1, 3));
    }
}

} // namespace

std::vector<LoggedAttempt> own_attempts(Store& store, const std::string& profile) {
    auto rows = store.rows(
        {"SELECT " + attempt_columns + " FROM attempts WHERE profile = ? ORDER BY number, tag", {profile}},
        [](const Record& row) {
            const auto outcome = answer_outcome_named(row.text(4));
            return outcome
                       ? std::optional(LoggedAttempt{row.text(0), row.text(1), row.text(2), row.number(3), *outcome,
                                                     row.number(5) != 0, row.text(6), row.text(7), row.text(8),
                                                     row.wide_number(9), row.wide_number(10), row.wide_number(11)})
                       : std::nullopt;
        });
    std::vector<LoggedAttempt> attempts;
    attempts.reserve(rows.size());
    for (std::optional<LoggedAttempt>& row : rows)
        if (row)
            attempts.push_back(std::move(*row));
    return attempts;
}

std::vector<LoggedAttempt> attempts_of(Store& store, const std::string& profile) {
    const std::vector<std::string> ids = merged_ids(store, profile);
    if (ids.size() == 1)
        return own_attempts(store, profile);
    // Results that have gone round by another computer can be in two of them.
    std::map<std::pair<std::int64_t, std::int64_t>, LoggedAttempt> in_order;
    for (const std::string& id : ids)
        for (const LoggedAttempt& attempt : own_attempts(store, id))
            in_order.emplace(attempt.identity(), attempt);
    std::vector<LoggedAttempt> attempts;
    attempts.reserve(in_order.size());
    for (auto& [identity, attempt] : in_order)
        attempts.push_back(std::move(attempt));
    return attempts;
}

void save_attempt(Store& store, const std::string& profile, const LoggedAttempt& attempt) {
    static const std::string insert = "INSERT OR IGNORE INTO attempts (profile, " + attempt_columns +
                                      ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    store.write({insert,
                 {profile, attempt.lesson, attempt.step, attempt.theme, attempt.rating,
                  std::string(name(attempt.outcome)), attempt.is_first ? 1 : 0, attempt.rule, attempt.fen,
                  attempt.answer, attempt.number, attempt.tag, attempt.time}});
}

void delete_attempt(Store& store, const std::string& profile, const LoggedAttempt& attempt) {
    store.write({"DELETE FROM attempts WHERE profile = ? AND number = ? AND tag = ?",
                 {profile, attempt.number, attempt.tag}});
}

Statement latest_attempt_of(const std::string& profile) {
    return {"SELECT max(number) FROM attempts WHERE profile = ?", {profile}};
}

StarsByLesson own_stars(Store& store, const std::string& profile) {
    StarsByLesson stars;
    add_stars(store, profile, stars);
    return stars;
}

StarsByLesson stars_of(Store& store, const std::string& profile) {
    StarsByLesson stars;
    for (const std::string& id : merged_ids(store, profile))
        add_stars(store, id, stars);
    return stars;
}

void save_stars(Store& store, const std::string& profile, const std::string& lesson, const std::string& step,
                int stars) {
    store.write({"INSERT INTO stars (profile, lesson, step, stars) VALUES (?, ?, ?, ?) "
                 "ON CONFLICT (profile, lesson, step) DO UPDATE SET stars = max(stars, excluded.stars)",
                 {profile, lesson, step, stars}});
}

void delete_stars(Store& store, const std::string& profile, const std::string& lesson, const std::string& step) {
    store.write({"DELETE FROM stars WHERE profile = ? AND lesson = ? AND step = ?", {profile, lesson, step}});
}

} // namespace catur

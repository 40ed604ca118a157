#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace catur {

/// In Unix seconds, by a clock that may be wrong.
std::int64_t unix_time();

/// In this computer's time zone. `format` is as for strftime.
std::string local_time(std::int64_t time, const char* format);

/// A day of the calendar.
struct Day {
    int number = 0; ///< since the first of January 1970

    /// In this computer's time zone.
    static Day at(std::int64_t time);
    static Day today() { return at(unix_time()); }
    /// Of "2026-12-30".
    static std::optional<Day> parse(std::string_view text);
    std::string iso() const;

    int year() const;
    /// From 1.
    int month() const;
    int day_of_month() const;
    /// From 0 for Sunday.
    int weekday() const;

    Day operator+(int days) const { return {number + days}; }
    auto operator<=>(const Day&) const = default;
};

} // namespace catur

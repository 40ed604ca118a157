#include "language/date_words.hpp"

#include <string>

namespace catur {

Phrase short_date(Day day) {
    return say("date.short")
        .with("weekday", say("date.weekday." + std::to_string(day.weekday())))
        .with("day", day.day_of_month())
        .with("month", say("date.short-month." + std::to_string(day.month())));
}

Phrase long_date(Day day) {
    return say("date.long")
        .with("day", day.day_of_month())
        .with("month", say("date.month." + std::to_string(day.month())))
        .with("year", std::to_string(day.year()));
}

} // namespace catur

#include "base/dates.hpp"

#include "base/text.hpp"

#include <array>
#include <chrono>
#include <ctime>

namespace catur {
namespace {

std::chrono::year_month_day civil(Day day) {
    return std::chrono::sys_days(std::chrono::days(day.number));
}

} // namespace

std::int64_t unix_time() {
    return std::time(nullptr);
}

std::string local_time(std::int64_t time, const char* format) {
    const auto moment = static_cast<std::time_t>(time);
    const std::tm* local = std::localtime(&moment);
    std::array<char, 32> text{};
    return {text.data(), local != nullptr ? std::strftime(text.data(), text.size(), format, local) : 0};
}

Day Day::at(std::int64_t time) {
    return parse(local_time(time, "%Y-%m-%d")).value_or(Day());
}

std::optional<Day> Day::parse(std::string_view text) {
    if (text.size() != 10)
        return std::nullopt;
    const auto part = [&](std::size_t at, std::size_t length) {
        return whole_number(text.substr(at, length)).value_or(0);
    };
    const std::chrono::year_month_day date = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
    if (!date.ok())
        return std::nullopt;
    return Day{static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count())};
}

std::string Day::iso() const {
    const auto padded = [](int value) { return std::string(value < 10 ? "-0" : "-") + std::to_string(value); };
    return std::to_string(year()) + padded(month()) + padded(day_of_month());
}

int Day::year() const {
    return static_cast<int>(civil(*this).year());
}

int Day::month() const {
    return static_cast<int>(static_cast<unsigned>(civil(*this).month()));
}

int Day::day_of_month() const {
    return static_cast<int>(static_cast<unsigned>(civil(*this).day()));
}

int Day::weekday() const {
    return static_cast<int>(std::chrono::weekday(std::chrono::sys_days(civil(*this))).c_encoding());
}

} // namespace catur

#include "base/dates.hpp"

#include <array>
#include <ctime>

namespace catur {

std::int64_t unix_time() {
    return std::time(nullptr);
}

std::string local_time(std::int64_t time, const char* format) {
    const auto moment = static_cast<std::time_t>(time);
    const std::tm* local = std::localtime(&moment);
    std::array<char, 32> text{};
    return {text.data(), local != nullptr ? std::strftime(text.data(), text.size(), format, local) : 0};
}

} // namespace catur

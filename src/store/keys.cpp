#include "store/keys.hpp"

#include "base/text.hpp"

namespace catur {

namespace {

constexpr std::string_view own_prefix = "file:";

} // namespace

LessonKey LessonKey::parse(std::string_view stored) {
    const bool is_own = stored.starts_with(own_prefix);
    return {std::string(stored.substr(is_own ? own_prefix.size() : 0)), is_own};
}

std::string LessonKey::stored() const {
    return is_own ? std::string(own_prefix) + name : name;
}

std::optional<Bookmark> Bookmark::parse(std::string_view stored) {
    const std::vector<std::string> words = split(stored);
    if (words.empty())
        return std::nullopt;
    return Bookmark{words[0], words.size() > 1 ? std::optional(words[1]) : std::nullopt};
}

std::string Bookmark::stored() const {
    return step ? lesson + " " + *step : lesson;
}

} // namespace catur

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace catur {

/// What a lesson's stars and attempts are kept under. A teacher's lesson may share a name with one of ours, and
/// must not share its stars.
struct LessonKey {
    std::string name;
    bool is_own = false; ///< from a user's file

    static LessonKey parse(std::string_view stored);
    std::string stored() const;
};

/// Where a learner left a run of lessons.
struct Bookmark {
    std::string lesson;
    std::optional<std::string> step; ///< none once they have come to the lesson's end

    static std::optional<Bookmark> parse(std::string_view stored);
    std::string stored() const;
};

} // namespace catur

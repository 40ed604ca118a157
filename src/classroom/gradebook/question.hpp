#pragma once

#include "base/json.hpp"
#include "lesson/lesson.hpp"

#include <string>

namespace catur {

/// Says which exercise a class was given, and what it is about.
struct QuestionRef {
    std::string lesson; ///< as progress is kept under it; empty for a puzzle or a drill
    std::string step;   ///< or a puzzle's id, or a drill's recipe
    std::string theme;
    std::string rule;    ///< a refusal's reason or an explanation's topic, where the exercise turns on one
    std::string revisit; ///< the lesson that teaches it, if that is another

    /// `lesson_key` is that of the lesson that the step stands in.
    static QuestionRef of(const Step& step, const std::string& lesson_key);
    static QuestionRef from(const Json& written);
    Json written() const;
};

} // namespace catur

#pragma once

#include "scene/explanation.hpp"

namespace catur {

/// More would only bury the first ones.
inline constexpr std::size_t most_notice_details = 200;

/// What the app has to tell the user, on whatever screen.
struct Notice {
    Tone tone = Tone::note;
    Phrase text;
    std::vector<Phrase> details; ///< such as a file's problems
    /// If it has one, it replaces the older notice on that subject; with no words, it only takes that away.
    std::string subject;

    bool empty() const { return text.empty() && details.empty(); }
    friend bool operator==(const Notice&, const Notice&) = default;
};

} // namespace catur

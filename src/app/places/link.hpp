#pragma once

#include <string>

namespace catur {

/// A place in Catur that a web address can name: index.html#lesson=rook.
struct Link {
    std::string kind; ///< "lesson", "rule", "puzzle", "fen" or "page"; empty for the course
    std::string name;

    friend bool operator==(const Link&, const Link&) = default;
};

} // namespace catur

#pragma once

#include "app/app.hpp"

namespace catur {

/// A place in Catur that a web address can name: index.html#lesson=rook.
struct Link {
    std::string kind; ///< "lesson", "rule", "puzzle", "fen" or "page"; empty for the course
    std::string name;
};

/// False, with a notice, if there is no such place.
bool follow(App& app, const Link& link);

/// The nearest to what is on show.
Link link_to(const App& app);

} // namespace catur

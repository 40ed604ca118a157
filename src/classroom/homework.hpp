#pragma once

#include <string>
#include <vector>

namespace catur {

struct Homework {
    std::string title;
    std::vector<std::string> lessons;
    std::vector<std::pair<std::string, int>> puzzles; ///< how many of each theme
};

} // namespace catur

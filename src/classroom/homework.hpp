#pragma once

#include "store/imported_puzzles.hpp"

#include <string>
#include <vector>

namespace catur {

struct Homework {
    std::string title;
    std::vector<std::string> lessons;
    std::vector<std::pair<std::string, int>> puzzles; ///< how many of each theme
    std::vector<std::filesystem::path> files;         ///< the teacher's own lessons
    std::vector<Excerpt> excerpts;                    ///< of imported collections
};

} // namespace catur

#pragma once

#include "app/library/course.hpp"
#include "cli/console.hpp"

#include <filesystem>

namespace catur {

struct CheckRequest {
    std::vector<std::string> paths; ///< files and folders; with none, the built-in course
    bool strict = false;            ///< holds files to the built-in course's standard
    bool solutions = false;
};

Exit run_check(const CheckRequest& request, const Context& context);

} // namespace catur

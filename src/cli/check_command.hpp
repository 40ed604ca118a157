#pragma once

#include "app/library/course.hpp"
#include "cli/console.hpp"
#include "exercises/import_options.hpp"

#include <filesystem>

namespace catur {

struct CheckRequest {
    std::vector<std::string> paths; ///< files and folders; with none, the built-in course
    bool strict = false;            ///< holds files to the built-in course's standard
    bool solutions = false;
    ImportOptions reading;
};

Exit run_check(const CheckRequest& request, const std::filesystem::path& data_folder, const Context& context);

} // namespace catur

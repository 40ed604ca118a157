#pragma once

#include "cli/console.hpp"
#include "store/store.hpp"

#include <string>

namespace catur {

struct PupilsRequest {
    std::string file;
    std::string school_class; ///< for those who have none in the file
    bool is_dry_run = false;
};

/// Lists whom it takes for pupils, and adds those who are not here yet.
Exit run_pupils_import(const PupilsRequest& request, Store& store, const Context& context);

} // namespace catur

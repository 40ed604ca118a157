#pragma once

#include "cli/console.hpp"
#include "exercises/import_options.hpp"

#include <filesystem>

namespace catur {

struct ImportRequest {
    std::string file;
    std::string title; ///< of its collection, in place of the file's own
    ImportOptions reading;
};

Exit run_import(const ImportRequest& request, const std::filesystem::path& data_folder, const Context& context);

} // namespace catur

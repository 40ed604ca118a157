#pragma once

#include "cli/saving.hpp"

namespace catur {

/// `worksheet` and `plan`.
struct PaperRequest {
    bool is_plan = false;
    std::string material; ///< a lesson's name, a file or a theme
    std::optional<Theme> theme;
    Output output;
};

Exit run_paper(const PaperRequest& request, App& app, const Context& context);

} // namespace catur

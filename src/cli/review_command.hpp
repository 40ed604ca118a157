#pragma once

#include "cli/console.hpp"

namespace catur {

struct ReviewRequest {
    std::string file;
    int game = 1;
    std::string letters;
    bool as_pgn = false;
};

Exit run_review(const ReviewRequest& request, const Context& context);

} // namespace catur

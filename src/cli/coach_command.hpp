#pragma once

#include "cli/why_command.hpp"
#include "practice/puzzle_shelf.hpp"

namespace catur {

struct CoachRequest {
    WhyRequest about;
    std::optional<std::string> puzzle; ///< then the one word that is given is the move
};

Exit run_coach(const CoachRequest& request, PuzzleShelf shelf, const Context& context);

} // namespace catur

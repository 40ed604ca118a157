#pragma once

#include "rules/position.hpp"

#include <optional>
#include <string>
#include <vector>

namespace catur {

/// ChessBase's [%tqu]: what to play in the position that the comment stands at.
struct TrainingQuestion {
    struct Answer {
        Move move;
        std::string words;
        int points = 0;
    };

    std::string words;
    std::string hint;
    std::vector<Answer> answers; ///< the best first; one that is no legal move is left out
};

std::optional<TrainingQuestion> training_question(std::string_view comment, const Position& position);

} // namespace catur

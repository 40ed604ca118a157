#pragma once

#include "advice/advice.hpp"
#include "advice/review.hpp"

namespace catur {

/// One move of a review, in words.
struct Moment {
    std::size_t ply = 0;
    Assessment assessment;
    Phrase heading; ///< "Move 12: you played Qd2."
    Advice why;     ///< it failed, or for the best move of the game why it worked
    Advice better;  ///< empty for the best move of the game
};

/// A review in words.
struct ReviewWords {
    Chart chart;
    Phrase overview;
    std::vector<Moment> turning_points;
    std::optional<Moment> best_move;
    Phrase practice;    ///< the one thing to practise
    std::string lesson; ///< that teaches it
};

ReviewWords words_for(const Review& review);

/// Every lesson that a review may send a learner to.
std::vector<std::string_view> lessons_of_reviews();

} // namespace catur

#pragma once

#include "base/json.hpp"
#include "search/assessment.hpp"

namespace catur {

/// What is worth going back to in a game. It is small, so that it can be written down and had again at once.
struct Review {
    Game game;
    std::optional<Color> side;               ///< whose moves are looked at; none for both
    std::vector<int> scores;                 ///< for White, before each ply and after the last
    std::vector<std::size_t> turning_points; ///< plies, in the order of the game
    std::optional<std::size_t> best_move;

    /// The game up to a ply, and the question about that ply's move.
    Game game_before(std::size_t ply) const;
    Inquiry inquiry_at(std::size_t ply) const;

    Json written() const;
    /// None unless it is what written() gives.
    static std::optional<Review> from(const Json& written);
};

/// Goes quickly through every move of a game, and then closely through those that stand out, a slice at a time.
class Reviewer {
public:
    Reviewer(Game game, std::optional<Color> side);

    /// False once it has finished.
    bool advance();
    /// From 0 to 1.
    float share() const;
    const Review& review() const { return review_; }

private:
    struct Candidate {
        std::size_t ply = 0;
        int weight = 0;
    };

    void skim();
    void confirm_mistake();
    void confirm_find();

    Review review_;
    std::size_t next_ = 0;
    std::vector<Candidate> mistakes_; ///< both with the weightiest last
    std::vector<Candidate> finds_;
    std::vector<std::pair<std::size_t, std::string>> points_; ///< of the turning points so far
};

/// How much a mistake changed the game: giving away a rook matters less to a side that is far ahead or behind.
int weight_of(const Assessment& move);

} // namespace catur

#pragma once

#include "rules/ways_to_win.hpp"
#include "search/budget.hpp"

#include <vector>

namespace catur {

/// A won game scores this, less the plies that it takes. Any other score is a lead in points.
inline constexpr int won_score = 1000;

constexpr bool is_won(int score) {
    return score > won_score / 2;
}
constexpr bool is_lost(int score) {
    return score < -won_score / 2;
}

/// Moves, and what they come to for the side that plays the first.
struct Variation {
    std::vector<Move> moves;
    int score = 0;
};

/// Alpha-beta that counts only points and mates, so that what it finds can be shown on the board. It remembers what
/// it has learnt from one question to the next, and the same questions in the same order get the same answers.
class PointSearch {
public:
    explicit PointSearch(const WaysToWin& ways);

    /// `move`, and `depth` - 1 more plies, and then the captures. A score at or below `floor`, or at or above
    /// `ceiling`, is only a bound. None if the budget ran out; asking again goes on from about there.
    std::optional<Variation> score(const Position& position, Move move, int depth, int floor, int ceiling,
                                   Budget& budget);

private:
    static constexpr int most_plies = 48;

    enum class Bound : std::uint8_t { none, lower, upper, exact };
    struct Entry {
        std::uint32_t check = 0;
        std::int16_t score = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::none;
        Move move{Square(), Square()};
    };
    struct Window {
        int floor;
        int ceiling;

        Window opposite() const { return {-ceiling, -floor}; }
        bool is_open() const { return ceiling - floor > 1; }
    };
    struct Node;
    class Picker;

    int after(const Node& node, Move move, int depth, Window window);
    int search(const Node& node, int depth, Window window);
    int search_moves(const Node& node, int depth, Window window, Entry& entry);
    int settle(const Node& node, int depth, Window window);
    std::optional<int> ending(const Node& node);
    int stuck_score(const Node& node) const;
    bool holds_without_moving(const Node& node, int depth, Window window);
    void remember_cut(int ply, int depth, Move move, int gain);
    int& history_of(Move move) { return history_[move.from().index() * 64 + move.to().index()]; }
    void extend_line(int ply, Move move);

    WaysToWin ways_;
    Budget* budget_ = nullptr;
    int longest_extended_ = 0; ///< beyond this ply a check no longer lengthens the search
    std::vector<Entry> table_;
    std::vector<int> history_; ///< by the two squares of a quiet move
    std::array<std::optional<Move>, most_plies + 1> killers_{};
    std::array<std::uint64_t, most_plies + 1> path_{};
    std::array<std::vector<Move>, most_plies + 2> lines_;
};

} // namespace catur

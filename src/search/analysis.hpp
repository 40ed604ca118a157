#pragma once

#include "search/point_search.hpp"

namespace catur {

/// Deepens the search of one position until its positions are spent, a slice at a time. It finds the best move, and
/// the worth of one other move at the same depth, so that the two can be compared.
class Analysis {
public:
    /// There must be a legal move.
    Analysis(const Position& position, std::optional<Move> played, const WaysToWin& ways, int positions);

    /// Before it starts. False, and nothing changes, if that is the only move.
    bool leave_out(Move move);

    /// False once it has finished.
    bool advance();

    /// It is `played` itself unless another move is better.
    const Variation& best() const { return best_; }
    /// The best, if none was named.
    const Variation& played() const { return has_played_ ? played_ : best_; }

private:
    bool try_next(Budget& budget);
    void accept();

    Position position_;
    PointSearch search_;
    std::vector<Move> moves_; ///< the played one, then the best so far, and then the rest
    bool has_played_;
    int left_;
    int depth_ = 1;
    std::size_t next_ = 0;
    bool is_raising_ = false; ///< the next move has been found better, and now its score is wanted
    Variation best_;
    Variation played_;
    Variation deeper_best_; ///< these two are of the depth that is under way
    Variation deeper_played_;
};

} // namespace catur

#pragma once

#include "lesson/run/activity.hpp"

namespace catur {

/// Squares to find, or pieces to put on them. Each touch is answered at once.
class MarkingActivity : public Activity {
public:
    MarkingActivity(const Step& step, const Marking& marking) : Activity(step), marking_(marking) {}

    void draw(Scene& scene) const override;
    bool is_solved() const override { return progress_.round == marking_.rounds.size(); }
    /// Several squares at once count only if all of them are right.
    Response touch(const std::vector<Square>& squares) override;
    Explanation hint(int rung) override;
    Action right_answer() const override { return action::Touch{wanted().first()}; }

private:
    struct Progress {
        std::size_t round = 0;
        Bitboard in_round; ///< found in this round
        Bitboard found;    ///< found in any round
    };

    Bitboard wanted() const { return marking_.rounds[progress_.round].squares - progress_.in_round; }
    Explanation explain_miss(const Marking::Round& round, Square square) const;

    const Marking& marking_;
    Progress progress_;
};

} // namespace catur

#pragma once

#include "lesson/run/activity.hpp"

namespace catur {

/// A move to write down in algebraic notation.
class DictationActivity : public Activity {
public:
    DictationActivity(const Step& step, const Dictation& dictation) : Activity(step), move_(dictation.move) {}

    void draw(Scene& scene) const override;
    bool is_solved() const override { return solved_; }
    Response write(const action::Type& typed) override;
    Explanation hint(int rung) override;
    Action right_answer() const override;

private:
    const Position& position() const { return step().game.position(); }

    Move move_;
    bool solved_ = false;
};

} // namespace catur

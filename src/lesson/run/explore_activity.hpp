#pragma once

#include "lesson/run/activity.hpp"

namespace catur {

/// A board to play on by the rules, where nothing counts as a mistake.
class ExploreActivity : public Activity {
public:
    ExploreActivity(const Step& step, const Explore& explore) : Activity(step), explore_(explore) {}

    void draw(Scene& scene) const override;
    bool takes_moves() const override { return true; }
    Response play(Move move) override;

private:
    const Explore& explore_;
};

} // namespace catur

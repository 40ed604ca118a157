#pragma once

#include "lesson/run/activity.hpp"

namespace catur {

/// Moves to watch, a beat at a time and in either direction.
class DemoActivity : public Activity {
public:
    DemoActivity(const Step& step, const Demo& demo) : Activity(step), demo_(demo) {}

    void draw(Scene& scene) const override;
    std::optional<Response> forward() override;
    std::optional<Response> backward() override;

private:
    const Demo& demo_;
    std::size_t played_ = 0;
};

} // namespace catur

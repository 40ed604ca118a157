#pragma once

#include "lesson/run/runner.hpp"

namespace catur {

/// A lesson shown to a class. Answers stay hidden until they are revealed, and nothing is saved.
class Presentation {
public:
    /// Unless it `is_projected`, it is only looked through on the teacher's own screen.
    Presentation(std::shared_ptr<const Lesson> lesson, std::size_t step, bool is_projected);
    Presentation(std::shared_ptr<const Lesson> lesson, const Json& written);

    Json written() const;
    /// The slips that the latest action would have cost a learner on that step, if it told anything of the answer.
    const std::optional<std::pair<std::size_t, int>>& given_away() const { return given_away_; }

    const Runner& runner() const { return runner_; }
    const Scene& scene() const { return scene_; }
    /// Next does the one obvious thing, which is all that a presenter's remote can ask for.
    bool act(const Action& action);

private:
    bool reveal();
    bool forward(const Action& action);
    bool pass_on(const Action& action);
    bool redraw();
    void draw();

    Runner runner_;
    std::vector<Drawing> drawings_;
    bool is_projected_;
    bool is_revealed_ = false;
    bool is_redrawn_ = false; ///< only the drawings have changed, so the film is not played again
    std::optional<std::pair<std::size_t, int>> given_away_;
    Scene scene_;
};

} // namespace catur

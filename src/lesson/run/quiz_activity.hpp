#pragma once

#include "lesson/run/activity.hpp"

namespace catur {

/// Choices, each with its own answer.
class QuizActivity : public Activity {
public:
    QuizActivity(const Step& step, const Quiz& quiz)
        : Activity(step), quiz_(quiz), statuses_(quiz.answers.size(), Choice::Status::open) {}

    void draw(Scene& scene) const override;
    bool is_solved() const override;
    Response choose(std::size_t index) override;
    Explanation hint(int rung) override;
    Action right_answer() const override;

private:
    const Quiz& quiz_;
    std::vector<Choice::Status> statuses_;
};

} // namespace catur

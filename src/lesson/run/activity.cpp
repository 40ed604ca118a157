#include "lesson/run/activity.hpp"

#include "base/dispatch.hpp"
#include "lesson/run/demo_activity.hpp"
#include "lesson/run/dictation_activity.hpp"
#include "lesson/run/explore_activity.hpp"
#include "lesson/run/marking_activity.hpp"
#include "lesson/run/quiz_activity.hpp"
#include "lesson/run/task_activity.hpp"

namespace catur {

void Activity::draw(Scene& scene) const {
    scene.diagram.markup.add(step_.markup);
}

Response Activity::refuse(const Refusal& refusal) {
    return {.feedback = explain(game_.position(), refusal)};
}

Frame Activity::advance(std::optional<Move> move) {
    if (move)
        return play_on(game_, *move);
    game_.pass();
    return {diagram_of(game_), {}};
}

std::unique_ptr<Activity> start_activity(const Step& step) {
    using Started = std::unique_ptr<Activity>;
    return dispatch(
        step.body, [&](const Page&) -> Started { return std::make_unique<Activity>(step); },
        [&](const Demo& demo) -> Started { return std::make_unique<DemoActivity>(step, demo); },
        [&](const Explore& explore) -> Started { return std::make_unique<ExploreActivity>(step, explore); },
        [&](const Task& task) -> Started { return std::make_unique<TaskActivity>(step, task); },
        [&](const Marking& marking) -> Started { return std::make_unique<MarkingActivity>(step, marking); },
        [&](const Quiz& quiz) -> Started { return std::make_unique<QuizActivity>(step, quiz); },
        [&](const Dictation& dictation) -> Started {
            return std::make_unique<DictationActivity>(step, dictation);
        });
}

} // namespace catur

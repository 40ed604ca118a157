#include "lesson/run/activity.hpp"

#include "base/dispatch.hpp"
#include "language/names.hpp"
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

Frame play_on(Game& game, Move move) {
    Phrase caption = move_in_words(game.position(), move);
    game.play(move);
    return {diagram_of(game), std::move(caption)};
}

Explanation hint_of(Phrase text) {
    return {.tone = Tone::hint, .title = say("hint.title"), .text = std::move(text)};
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

Explanation hint_for(const Position& position, const Attempt& attempt, int rung) {
    // Naming the piece is no help where there is only one.
    const bool names_move = rung > 0 || !position.board().of(position.turn()).several();
    Phrase text = say(names_move ? "hint.move" : "hint.piece")
                      .with("piece", piece_on(position.board(), attempt.from))
                      .with("to", attempt.to.name());
    if (names_move && attempt.promotion)
        text = Phrase::sentences({text, say("hint.promotion").with("role", role_name(*attempt.promotion))});
    Explanation hint = hint_of(text);
    hint.markup.add(Mark::hint, attempt.from);
    if (names_move)
        hint.markup.add(Arrow{attempt.from, attempt.to, Arrow::Kind::hint});
    return hint;
}

} // namespace catur

#pragma once

#include "base/answer_outcome.hpp"
#include "lesson/run/activity.hpp"
#include "lesson/standing.hpp"

namespace catur {

/// What happened in this run of a lesson.
struct Tally {
    bool finished = false; ///< the last step was solved, seen or skipped
    int solved = 0;
    int mistakes = 0; ///< refused moves and wrong answers
};

/// An answer in an exercise, as it is to be remembered.
struct Answer {
    std::size_t step = 0;
    AnswerOutcome outcome = AnswerOutcome::solved;
    bool is_first = false; ///< the first verdict on this step: a mistake, a hint, a skip or the solution
    std::string rule;      ///< a refusal's reason, or the topic of a wrong answer's explanation
    std::string fen;       ///< of a mistake
    std::string text;      ///< a move in coordinates, a square, or a choice's number
};

/// Takes a learner through a lesson: actions go in, and scenes come out. It has no clock, files or randomness.
class Runner {
public:
    /// The lesson must have a step. `earlier` is what the learner has earned in it before.
    explicit Runner(std::shared_ptr<const Lesson> lesson, StarsByStep earlier = {}, std::size_t first_step = 0);

    const Lesson& lesson() const { return *lesson_; }
    const std::shared_ptr<const Lesson>& shared_lesson() const { return lesson_; }
    const Scene& scene() const { return scene_; }
    /// Of the open step, which there must be.
    const Game& game() const { return activity().game(); }
    const StarsByStep& stars() const { return stars_; }
    Tally tally() const;
    /// What the latest action was, if it was an answer.
    const std::optional<Answer>& answer() const { return answer_; }

    /// False if the action does not fit the moment, and so changed nothing.
    bool act(const Action& action);

    /// The learner has seen that step's answer elsewhere, so solving it now is no first try.
    void give_away(std::size_t step);

    /// An action that brings the lesson nearer to its end without a slip.
    Action right_answer() const;

private:
    struct Visit {
        std::unique_ptr<Activity> activity;
        int slips = 0;
        bool has_idea = false; ///< the author's hint has been given
        int rung = 0;
        int stars = 0;
        bool ever_solved = false;
        bool ever_slipped = false;
        bool has_verdict = false;
        std::optional<Explanation> praise; ///< kept, to be shown again on coming back
    };

    bool at_end() const { return step_ == lesson_->steps.size(); }
    const Step& step() const { return lesson_->steps[step_]; }
    Visit& visit() { return visits_[step_]; }
    Activity& activity() const { return *visits_[step_].activity; }

    std::optional<Response> respond(const Action& action);
    Response open(std::size_t step);
    Response restart();
    Response next();
    Response back();
    Response hint();
    Response skip();
    Response browse(int plies);
    Response touch(const std::vector<Square>& squares);
    Response attempt(const Attempt& attempt);
    std::optional<Response> choose(std::size_t index);
    std::optional<Response> type(const action::Type& typed);
    /// The game as far as it is on show.
    Game shown_game() const;
    void note(AnswerOutcome outcome);
    void note_answer(const Response& response, const Position& before);
    void record(Response& response);
    void draw(Response response);
    void draw_summary();

    std::shared_ptr<const Lesson> lesson_;
    std::vector<Visit> visits_;
    std::size_t step_ = 0;
    std::optional<Attempt> promoting_;
    int plies_back_ = 0; ///< while a solution is browsed
    std::string answer_text_;
    std::optional<Answer> answer_;
    StarsByStep stars_;
    int mistakes_ = 0;
    bool finished_ = false;
    Scene scene_;
};

} // namespace catur

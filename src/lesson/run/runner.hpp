#pragma once

#include "base/answer_outcome.hpp"
#include "base/json.hpp"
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
    /// As it was when written() gave that. A step that would now go another way, because the lesson or Catur has
    /// changed, begins again with its slips kept.
    Runner(std::shared_ptr<const Lesson> lesson, StarsByStep earlier, const Json& written);

    Json written() const;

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

    /// What act() may have to assess for that action.
    std::vector<Inquiry> inquiries_for(const Action& action) const;

    /// What stands against that step while it is unsolved; 0 once it is solved.
    int open_slips(std::size_t step) const;
    /// At least that many slips were made on the step elsewhere: at an earlier visit, or by looking its answer up.
    void carry_slips(std::size_t step, int slips);

    /// An action that brings the lesson nearer to its end without a slip.
    Action right_answer() const;

private:
    struct Visit {
        std::unique_ptr<Activity> activity;
        int slips = 0;
        int carried = 0;       ///< slips from elsewhere
        bool has_idea = false; ///< the author's hint has been given
        int rung = 0;
        int stars = 0;
        bool ever_solved = false;
        bool ever_slipped = false;
        bool has_verdict = false;
        std::optional<Explanation> praise; ///< kept, to be shown again on coming back
        std::vector<std::string> log;      ///< the actions that made the activity what it is

        /// Slips are forgiven only once the exercise has been solved; otherwise starting again would wipe them.
        void start_afresh();
    };

    /// A step with more than this reopens at its start.
    static constexpr std::size_t most_logged_actions = 500;

    bool at_end() const { return step_ == lesson_->steps.size(); }
    const Step& step() const { return lesson_->steps[step_]; }
    Visit& visit() { return visits_[step_]; }
    Activity& activity() const { return *visits_[step_].activity; }

    void begin(std::size_t step);
    /// Does the open step's logged actions again. False, and the step is left fresh, if they go another way.
    bool replay();
    void log(const Action& action);
    std::optional<Response> respond(const Action& action);
    Response open(std::size_t step);
    Response start_step();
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
    Phrase place_of_step(const Game& game) const;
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

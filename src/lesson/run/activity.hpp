#pragma once

#include "advice/guidance.hpp"
#include "lesson/lesson.hpp"
#include "scene/action.hpp"
#include "scene/scene.hpp"

#include <memory>

namespace catur {

/// What came of an action.
struct Response {
    enum class Effect : std::uint8_t { none, progress, mistake };

    Effect effect = Effect::none;
    std::optional<Explanation> feedback;
    std::vector<Frame> film;
    bool taken_back = false;       ///< the film's moves are undone
    bool is_praise = false;        ///< the feedback is for solving the exercise
    std::vector<Move> line;        ///< what the film shows after the learner's move
    std::vector<Idea::Kind> ideas; ///< that the feedback names
};

/// A step while it is being done. Each kind overrides what it can do; the Runner does all that they share.
class Activity {
public:
    /// `step` must outlive the activity.
    explicit Activity(const Step& step) : step_(step), game_(step.game) {}
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    const Game& game() const { return game_; }

    /// Adds its part to a scene that already has the step's words and the game's diagram.
    virtual void draw(Scene& scene) const;

    /// Steps that are no exercise have nothing to solve.
    virtual bool is_solved() const { return true; }
    /// Slips that were no mistakes, such as going the long way round.
    virtual int detours() const { return 0; }
    /// If not, moves can still be tried on its board, but change nothing.
    virtual bool takes_moves() const { return false; }

    /// What play() may have to assess for that move.
    virtual std::optional<Inquiry> inquiry_for(Move /*move*/) const { return std::nullopt; }
    virtual Response play(Move /*move*/) { return {}; }
    virtual Response refuse(const Refusal& refusal);
    virtual Response touch(const std::vector<Square>& /*squares*/) { return {}; }
    virtual Response choose(std::size_t /*index*/) { return {}; }
    virtual Response write(const action::Type& /*typed*/) { return {}; }

    /// Help beyond the author's words. It grows with `rung`, which counts from 0 since the last progress.
    virtual Explanation hint(int /*rung*/) { return {}; }
    /// An action that brings an unsolved exercise nearer to its end.
    virtual Action right_answer() const { return action::Next{}; }

    /// Moves within the step. None at its end, or at its beginning.
    virtual std::optional<Response> forward() { return std::nullopt; }
    virtual std::optional<Response> backward() { return std::nullopt; }

protected:
    const Step& step() const { return step_; }
    void set_game(Game game) { game_ = std::move(game); }
    /// Plays the move, or stands still, and returns the frame that shows it.
    Frame advance(std::optional<Move> move);

private:
    const Step& step_;
    Game game_;
};

std::unique_ptr<Activity> start_activity(const Step& step);

} // namespace catur

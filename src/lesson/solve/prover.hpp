#pragma once

#include "lesson/read/read_lesson.hpp"
#include "lesson/solve/solver.hpp"

namespace catur {

/// What stops the step from being solved as it is written. Only a task can have such a problem: every other
/// exercise gets its answer while it is read.
std::optional<Problem> prove(const Step& step);

/// The same, a slice at a time.
class Proof {
public:
    /// `step` must outlive it.
    explicit Proof(const Step& step);

    /// False once problem() is settled.
    bool advance();
    const std::optional<Problem>& problem() const { return problem_; }
    /// The positions that it has looked at.
    std::int64_t effort() const { return solver_ ? solver_->effort() : 0; }

private:
    const Step& step_;
    std::optional<Problem> problem_;
    std::optional<Solver> solver_; ///< if there is any searching to do
    bool is_settled_ = false;
    bool looks_further_ = false; ///< than the task's limit, which is too few moves
};

/// Reads a lesson file and proves its steps.
LessonReading check_lesson(std::string_view bytes, Standard standard);

/// For an author: how a proved exercise is solved, and for a task, every first move that is accepted.
Phrase solution_words(const Step& step);

/// Of a task.
std::vector<Move> accepted_first_moves(const Step& step);

} // namespace catur

#pragma once

#include "app/library/course.hpp"
#include "lesson/run/runner.hpp"
#include "store/progress.hpp"

namespace catur {

/// A lesson or a set of puzzles while it is being done, and the saving of what happens in it.
class Study {
public:
    enum class Origin : std::uint8_t { course, tonight, file, practice };

    Study(const SharedLesson& lesson, Origin origin, std::size_t step, Progress& progress);

    const Runner& runner() const { return runner_; }
    Runner& runner() { return runner_; }
    Origin origin() const { return origin_; }
    /// What it has acknowledged has been saved by the time that it returns.
    bool act(const Action& action, Progress& progress);

private:
    void save(Progress& progress) const;

    Origin origin_;
    Runner runner_;
};

/// Where a step's stars and attempts are kept.
Credit credit_of(const Lesson& lesson, const Step& step, Study::Origin origin);
/// A teacher's lesson may share a name with one of ours, and must not share its stars.
std::string progress_key(const Lesson& lesson, Study::Origin origin);

} // namespace catur

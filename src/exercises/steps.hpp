#pragma once

#include "base/script.hpp"
#include "exercises/import_options.hpp"
#include "exercises/source.hpp"

namespace catur {

/// A longer line from a set-up position is more of a game than an exercise.
inline constexpr int most_plies_in_an_exercise = 15;

/// What a source comes to in a lesson. The sections have no names yet.
struct SourceSteps {
    struct Made {
        Section section;
        int moves = 0; ///< that the learner must find; 0 unless it is an exercise
    };

    std::vector<Made> steps;
    Phrase fault; ///< why an exercise of it is left out
    std::vector<Phrase> remarks;
};

/// Whether it would be read as an exercise unasked.
bool looks_like_exercise(const Source& source);
bool is_read_as_exercise(const Source& source, const ImportOptions& options);

/// `number` counts the file's sources from 1, and titles one that has no title.
SourceSteps steps_from(const Source& source, int number, const ImportOptions& options);

} // namespace catur

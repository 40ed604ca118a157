#pragma once

#include "base/script.hpp"
#include "lesson/lesson.hpp"

namespace catur {

/// A step as it stands in a list: in the editor, or in the preview of a file.
struct StepCard {
    Phrase kind;
    Phrase words;
    Phrase task; ///< what the pupil does
    Diagram diagram;
    Color viewpoint = Color::white;
    Phrase warning;
    bool is_broken = false;   ///< the warning says why it cannot be played
    bool is_borrowed = false; ///< a whole lesson, or puzzles, that homework names
    bool has_choices = false; ///< of the author's own
};

/// `step` is the section as it was read; null if it could not be.
StepCard card_of(const Section& section, const Step* step);

} // namespace catur

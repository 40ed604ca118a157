#pragma once

#include "advice/advice.hpp"
#include "search/assessment.hpp"

namespace catur {

// What a move lacks, held against the line that was wanted. None of it names the right move.

struct Lack {
    Advice advice;
    bool has_the_idea = false; ///< it is the wanted trick, done in a way that does not work
};

/// For a move that loses nothing, where `wanted` wins material.
Lack what_it_lacks(const Assessment& move, const Outlook& wanted, const Voice& voice);

/// For a move that loses nothing, where `wanted` mates.
Advice what_mate_lacks(const Assessment& move, const Outlook& wanted, const Voice& voice);

/// For a move that loses something: the part of the idea that it did have, or that it plainly had not. Often empty.
Phrase what_it_tried(const Assessment& move, const Outlook& wanted);

} // namespace catur

#pragma once

#include "advice/advice.hpp"
#include "search/assessment.hpp"

namespace catur {

/// How the opponent punishes the move: the mate, or what it costs. The answer must win something.
Advice explain_harm(const Assessment& move, const Voice& voice);

/// The main thing that is wrong with a move that has a fault. It never names the better move.
Advice explain_fault(const Assessment& move, const Voice& voice);

/// The same for two moves that fail in the same way, such as by leaving one piece where it can be taken.
std::string point_of(const Assessment& move);

/// What to look for, in order to find `line` oneself. It names no square.
Advice pointer_to(const Outlook& line, const Voice& voice);

} // namespace catur

#pragma once

#include "advice/advice.hpp"
#include "search/assessment.hpp"

namespace catur {

// Help with a position in which nothing has been played yet. The marks are for that position.

Explanation hint_of(Phrase text);

/// Names the piece at rung 0, and the whole move after that.
Explanation hint_for(const Position& position, const Attempt& attempt, int rung);

/// Points at what the line is after, without its move. None if it is after nothing that could be pointed at.
std::optional<Explanation> hint_at_targets(const Outlook& line, const Voice& voice);

/// What the piece that starts `line` could do, without the square.
Phrase aim_of(const Outlook& line, const Voice& voice);

/// Why the first move of `line` is worth playing, also where it wins nothing.
Advice reason_for(const Outlook& line, const Voice& voice);

/// What the other side would do if it could move again.
Advice explain_threat(const Outlook& threat, const Voice& voice);

/// The threat, if there is one, and the best move with its reason.
Advice survey(const Assessment& position, const Voice& voice);

} // namespace catur

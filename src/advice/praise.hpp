#pragma once

#include "advice/advice.hpp"
#include "search/assessment.hpp"

namespace catur {

/// How fine a move is, for choosing among several; 0 unless it is as good as the best, and does something.
int merit_of(const Assessment& move, std::optional<Square> last_capture);

/// From this merit on a move is a find, and no matter of course.
inline constexpr int merit_of_a_find = 3;

/// What a find does, without the moves that are still to be found.
Advice praise_for(const Assessment& move, const Voice& voice);

/// What a line that has just been played to checkmate owes it to. Empty if the mate says it all.
Advice why_it_mates(const Outlook& line, const Voice& voice);

/// The squares that the king of the side to move can go to.
Bitboard flights_in(const Position& position);

} // namespace catur

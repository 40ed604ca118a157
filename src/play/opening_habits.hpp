#pragma once

#include "scene/explanation.hpp"
#include "search/assessment.hpp"

namespace catur {

/// What beginners do in the opening, which loses nothing yet and is worth a word all the same.
enum class OpeningHabit : std::uint8_t { king_walk, same_piece, no_castling };

std::string_view name(OpeningHabit habit);

/// Those that the move after `game` shows. A move that had a reason, such as a threat to meet, shows none.
std::vector<OpeningHabit> habits_in(const Game& game, const Assessment& move);

Explanation remark_on(OpeningHabit habit, const Phrase& who);

} // namespace catur

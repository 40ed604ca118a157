#pragma once

#include "language/catalogue.hpp"
#include "play/match.hpp"

#include <functional>

namespace catur {

/// The game for other programs, with its date, its clocks and how it ended. `learner` is the name of whoever plays
/// the computer.
GameTree exported_game(const Match& match, const Phrase& learner, const Catalogue& catalogue);

/// A game between starts: PGN, with the rest in tags of our own.
std::string write_saved_match(const MatchRecord& record);
/// None if it cannot be read, or `find` has no such game any more.
std::optional<MatchRecord> read_saved_match(std::string_view text,
                                            const std::function<SharedRules(std::string_view name)>& find);

} // namespace catur

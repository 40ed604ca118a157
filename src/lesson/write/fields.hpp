#pragma once

#include "base/script_writer.hpp"
#include "notation/drawing.hpp"
#include "rules/game.hpp"

namespace catur {

// Writes the fields of a lesson script, as lesson/read reads them. Each adds nothing if there is nothing to say.

/// Without the characters that cannot be drawn.
void add_field(Section& section, std::string key, std::string_view text);
/// Under the one key if every language says it alike, and otherwise once for each.
void add_prose(Section& section, const std::string& key, const Phrase& words);
/// With the move that led there, which en passant depends on and a learner likes to see.
void add_position(Section& section, const Game& game);
void add_drawings(Section& section, const std::vector<Drawing>& drawings);

/// "e4 e5 Nf3", where a side that stands still has "--".
std::string written_line(Position start, const std::vector<std::optional<Move>>& plies);
std::string written_line(const Position& start, const std::vector<Move>& moves);

/// Progress is kept under a lesson's name and its title may be used again, so the name ends in eight digits of
/// `hex`.
std::string lasting_name(std::string_view title, std::string_view hex);
bool is_lasting_name(std::string_view name);

/// `original` as `edited` has it, under the oldest format that can hold it, so that an older Catur opens what it
/// can.
std::string write_lesson(Script edited, std::string_view original = {});

} // namespace catur

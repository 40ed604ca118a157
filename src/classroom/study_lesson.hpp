#pragma once

#include "lesson/read/read_lesson.hpp"
#include "notation/game_tree.hpp"

namespace catur {

/// Whether the game is a chapter of a Lichess study.
bool is_study_chapter(const GameTree& tree);

/// A PGN file as a lesson: each game is a demo, and each move of a Lichess interactive chapter is a task. A broken
/// game is a remark. `fallback_title` is for a file whose tags give none.
LessonReading lesson_from_pgn(std::string_view text, const std::string& fallback_title);

} // namespace catur

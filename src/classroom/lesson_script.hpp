#pragma once

#include "base/script.hpp"
#include "classroom/homework.hpp"
#include "lesson/lesson.hpp"
#include "practice/puzzle_shelf.hpp"

namespace catur {

// Whole lesson scripts that Catur makes for a teacher.

/// With no steps yet, under a name that no other lesson has.
Script new_script(std::string_view title, std::string_view icon);

/// The step keeps its name if it has one that is free, and otherwise gets one.
void insert_step(Script& script, std::size_t at, Section step);

/// `own` has the scripts of the teacher's lessons that it names.
Script homework_script(const Homework& homework, const std::vector<Script>& own, PuzzleShelf& shelf);

/// The text with each imported puzzle that it names written out as a step, for a computer that has not got them.
std::string with_puzzles_carried(const std::string& text, PuzzleShelf& shelf);

/// Whether a task has an arrow along a move that begins its solution. It must have been proved.
bool gives_answer_away(const Step& step);

} // namespace catur

#pragma once

#include "lesson/lesson.hpp"

#include <memory>

namespace catur {

/// An exercise as paper can ask it, with its answer.
struct PaperExercise {
    Phrase words;
    Phrase last_move;
    Phrase question;
    Phrase bare_question; ///< names no trick and needs no words; empty where the words are part of the question
    Phrase side;          ///< who is to move, and in how many moves
    std::vector<Phrase> choices;
    Diagram diagram;
    Color viewpoint = Color::white;
    bool coordinates = true;

    /// A task has the limit of moves that is printed.
    Step step;
    std::vector<Game::Ply> solution; ///< of a task
    Phrase answer;
    Diagram answer_diagram;
};

/// Leaves out the steps that need a board that answers back: an invited refusal, a long mate, a guessing game. So
/// is one left out whose diagram would show the answer to an earlier one.
std::vector<PaperExercise> paper_exercises(const std::shared_ptr<const Lesson>& lesson);

/// The first moves that solve a task as it is printed, besides that of its `solution`. It takes a search.
std::vector<Move> other_first_moves(const PaperExercise& exercise);
/// With those moves.
Phrase key_words(const PaperExercise& exercise);

} // namespace catur

#pragma once

#include "lesson/run/runner.hpp"

namespace catur {

/// An exercise as paper can ask it, with its answer.
struct PaperExercise {
    Phrase words;
    Phrase last_move;
    Phrase question;
    Phrase side; ///< who is to move, and in how many moves
    std::vector<Phrase> choices;
    std::optional<Diagram> diagram;
    Color viewpoint = Color::white;
    bool coordinates = true;

    Phrase answer;
    Diagram answer_diagram;
};

/// Leaves out the steps that need a board that answers back: an invited refusal, a long mate, a guessing game.
std::vector<PaperExercise> paper_exercises(const std::shared_ptr<const Lesson>& lesson);

} // namespace catur

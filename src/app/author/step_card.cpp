#include "app/author/step_card.hpp"

#include "base/lists.hpp"
#include "base/script_writer.hpp"
#include "base/text.hpp"
#include "classroom/step_writer.hpp"
#include "language/names.hpp"
#include "lesson/goal_words.hpp"
#include "lesson/read/form.hpp"
#include "lesson/write/fields.hpp"

namespace catur {
namespace {

Phrase answer_shown(const TeachingBoard::State& board) {
    constexpr std::size_t most_shown = 9;
    std::vector<std::optional<Move>> plies = moves_from(board.tree, board.node);
    const bool is_cut = plies.size() > most_shown;
    plies.resize(std::min(plies.size(), most_shown));
    return plies.empty() ? Phrase()
                         : say("paper.moves")
                               .with("move", Phrase::move(written_line(board.tree[board.node].position, plies) +
                                                          (is_cut ? " …" : "")));
}

Phrase task_of(const Step& step) {
    const Position& start = step.game.position();
    if (const auto* task = std::get_if<Task>(&step.body))
        return Phrase::sentences({say("editing.turn").with("side", side_name(start.turn())),
                                  step.card.empty() ? goal_words(*task, start) : step.card,
                                  task->limit ? say("prompt.in-moves").with("count", *task->limit) : Phrase()});
    if (const auto* marking = std::get_if<Marking>(&step.body))
        return step.card.empty() ? marking->rounds.front().ask : step.card;
    const auto* quiz = std::get_if<Quiz>(&step.body);
    const Quiz::Answer* right =
        quiz != nullptr ? first_where(quiz->answers, [](const Quiz::Answer& each) { return each.right; }) : nullptr;
    return right != nullptr
               ? Phrase::sentences({quiz->ask, say("editing.right-answer").with("label", right->label)})
               : Phrase();
}

} // namespace

StepCard card_of(const Section& section, const Step* step) {
    const Keys kinds{"page", "demo", "explore", "quiz", "lesson", "puzzles"};
    StepCard card{.kind = say("editing.kind", contains(kinds, section.kind) ? section.kind : "task"),
                  .is_borrowed = section.kind == "lesson" || section.kind == "puzzles",
                  .has_choices = section.kind == "quiz" && field_in(section, "ask") == nullptr};
    if (card.is_borrowed) {
        card.words = Phrase::literal(section.name);
        card.diagram = step != nullptr ? diagram_of(step->game) : Diagram();
        return card;
    }
    const TeachingBoard::State board = board_of(section);
    card.diagram = diagram_of(board.tree.game_at(board.node));
    card.diagram.markup.add(board.tree[board.node].drawings);
    card.viewpoint = board.viewpoint;
    Findings ignored;
    Form form(section, Standard::teacher, ignored);
    const Phrase title = form.prose("title");
    const Phrase words = form.prose("say");
    card.words =
        title.empty()
            ? words
            : say(words.empty() ? "step.title" : "editing.titled").with("title", title).with("words", words);
    card.task = Phrase::sentences({answer_shown(board), step != nullptr ? task_of(*step) : Phrase()});
    return card;
}

} // namespace catur

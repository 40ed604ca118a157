#include "print/paper_exercise.hpp"

#include "base/lists.hpp"
#include "language/names.hpp"
#include "lesson/solve/prover.hpp"
#include "lesson/solve/solver.hpp"

namespace catur {
namespace {

/// More arrows than this cannot be told apart.
constexpr std::size_t most_plies_on_paper = 12;

/// False if it is too long.
bool answer_task(Runner& runner, const Step& step, PaperExercise& exercise) {
    std::vector<Phrase> moves;
    while (!runner.scene().is_settled() &&
           runner.game().plies().size() <= step.game.plies().size() + most_plies_on_paper)
        runner.act(runner.right_answer());
    for (std::size_t at = step.game.plies().size(); at < runner.game().plies().size(); ++at) {
        if (const auto& [before, move] = runner.game().plies()[at]; move) {
            moves.push_back(move_name(before, *move));
            exercise.answer_diagram.markup.add(Arrow{move->from(), move->to()});
        }
    }
    std::vector<Move> others = runner.scene().is_settled() ? accepted_first_moves(step) : std::vector<Move>();
    std::erase(others, runner.game().plies()[step.game.plies().size()].move);
    std::vector<Phrase> names;
    for (const Move move : others)
        if (names.size() < 8)
            names.push_back(move_name(step.game.position(), move));
    exercise.answer =
        Phrase::sentences({say("paper.moves").with("move", Phrase::sentences(moves)),
                           names.empty() ? Phrase()
                                         : say(names.size() < others.size() ? "paper.also-many" : "paper.also")
                                               .with("moves", Phrase::one_of(names))});
    return runner.scene().is_settled();
}

bool add_answer(Runner& runner, const Step& step, PaperExercise& exercise) {
    if (const auto* task = std::get_if<Task>(&step.body))
        return task->as<goal::Try>() == nullptr && !Solver(*task, step.game.position()).is_basic_mate() &&
               answer_task(runner, step, exercise);
    if (const auto* marking = std::get_if<Marking>(&step.body)) {
        std::vector<Phrase> asks;
        exercise.answer_diagram.board = step.game.board();
        for (const Marking::Round& round : marking->rounds) {
            asks.push_back(round.ask);
            exercise.answer_diagram.markup.add(Mark::dot, round.squares);
        }
        exercise.question = Phrase::sentences(asks);
        exercise.side = say(marking->kind == Marking::Kind::place ? "paper.place" : "paper.mark");
    }
    exercise.answer = solution_words(step);
    if (std::holds_alternative<Quiz>(step.body)) {
        const std::size_t right = std::get<action::Choose>(runner.right_answer()).index;
        exercise.answer = say("paper.choice")
                              .with("letter", std::string(1, static_cast<char>('A' + right)))
                              .with("label", exercise.choices[right]);
        if (const Explanation& why = std::get<Quiz>(step.body).answers[right].why; why.reason)
            exercise.answer = say("paper.because").with("answer", exercise.answer).with("why", why.title);
    }
    return true;
}

} // namespace

std::vector<PaperExercise> paper_exercises(const std::shared_ptr<const Lesson>& lesson) {
    std::vector<PaperExercise> exercises;
    for (std::size_t at = 0; at < lesson->steps.size(); ++at) {
        const Step& step = lesson->steps[at];
        if (!step.is_exercise() || !step.illustration.empty())
            continue;
        Runner runner(lesson, {}, at);
        const Scene& scene = runner.scene();
        PaperExercise exercise{.words = scene.words,
                               .viewpoint = scene.viewpoint,
                               .coordinates = scene.coordinates,
                               .answer_diagram = scene.diagram};
        if (scene.prompt)
            exercise.question = scene.prompt->text;
        if (const Game::Ply* ply = step.game.last_move();
            ply != nullptr && ply->move && ply->before.turn() != step.game.position().turn())
            exercise.last_move =
                say("paper.last-move").with("from", ply->move->from().name()).with("to", ply->move->to().name());
        if (std::holds_alternative<Task>(step.body))
            exercise.side = Phrase::sentences(
                {say("paper.turn").with("side", side_name(step.game.position().turn())), scene.prompt->detail});
        for (const Choice& choice : scene.choices)
            exercise.choices.push_back(choice.label);
        if (!std::holds_alternative<Quiz>(step.body) || scene.diagram.board.occupied().any() ||
            scene.diagram.markup.squares(Mark::spot).any())
            exercise.diagram = scene.diagram;
        if (add_answer(runner, step, exercise))
            exercises.push_back(std::move(exercise));
    }
    return exercises;
}

} // namespace catur

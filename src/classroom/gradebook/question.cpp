#include "classroom/gradebook/question.hpp"

#include "base/lists.hpp"

namespace catur {
namespace {

std::string rule_of_quiz(const Quiz& quiz) {
    const Quiz::Answer* wrong = first_where(quiz.answers, [](const Quiz::Answer& each) { return !each.right; });
    if (wrong == nullptr)
        return {};
    // Whoever misjudges a position in which play simply goes on has mostly taken it for stalemate.
    if (wrong->why.topic == "playing")
        return "stalemate";
    return wrong->why.reason ? std::string(name(*wrong->why.reason)) : wrong->why.topic;
}

std::string rule_of_task(const Task& task) {
    if (task.as<goal::Castle>() != nullptr)
        return "castling";
    if (task.as<goal::EnPassant>() != nullptr)
        return "en-passant";
    if (task.as<goal::Escape>() != nullptr)
        return std::string(name(Reason::still_in_check));
    return task.as<goal::Try>() != nullptr ? std::string(name(task.as<goal::Try>()->reason)) : "";
}

std::string rule_of_step(const Step& step) {
    if (const auto* quiz = std::get_if<Quiz>(&step.body))
        return rule_of_quiz(*quiz);
    if (const auto* task = std::get_if<Task>(&step.body))
        return rule_of_task(*task);
    const auto* marking = std::get_if<Marking>(&step.body);
    if (marking == nullptr || marking->kind != Marking::Kind::moves)
        return {};
    const Board& board = step.game.board();
    const Piece piece = board.piece_on(marking->subject);
    return std::string(board.pinned(piece.color).has(marking->subject) ? name(Reason::pinned) : name(piece.role));
}

} // namespace

QuestionRef QuestionRef::of(const Step& step, const std::string& lesson_key) {
    const Credit credit = step.credit.value_or(Credit{lesson_key, step.name});
    return {credit.lesson, step.recipe.empty() ? credit.step : step.recipe, credit.theme, rule_of_step(step),
            step.revisit};
}

QuestionRef QuestionRef::from(const Json& written) {
    return {written.text("lesson"), written.text("step"), written.text("theme"), written.text("rule"),
            written.text("revisit")};
}

Json QuestionRef::written() const {
    Json json;
    json.text("lesson", lesson).text("step", step).text("theme", theme).text("rule", rule).text("revisit", revisit);
    return json;
}

} // namespace catur

#include "lesson/run/quiz_activity.hpp"

#include "base/lists.hpp"

namespace catur {

bool QuizActivity::is_solved() const {
    return contains(statuses_, Choice::Status::right);
}

void QuizActivity::draw(Scene& scene) const {
    for (std::size_t at = 0; at < statuses_.size(); ++at)
        scene.choices.push_back({quiz_.answers[at].label, statuses_[at]});
    if (!is_solved() || !quiz_.shown) {
        Activity::draw(scene);
        scene.diagram.markup.add(quiz_.markup);
    }
    if (is_solved())
        return;
    // Trying moves, or the glow of a check, would answer the question.
    scene.input = {};
    scene.diagram.markup.clear(Mark::check);
    if (!quiz_.ask.empty() || !step().card.empty())
        scene.prompt = Prompt{.label = say("prompt.question"), .text = quiz_.ask};
}

Response QuizActivity::choose(std::size_t index) {
    if (index >= statuses_.size() || is_solved())
        return {};
    const Quiz::Answer& answer = quiz_.answers[index];
    const bool is_new = statuses_[index] == Choice::Status::open;
    statuses_[index] = answer.right ? Choice::Status::right : Choice::Status::ruled_out;
    Explanation why = answer.why;
    why.tone = answer.right ? Tone::note : Tone::wrong;
    why.title = say("quiz.wrong");
    if (!answer.right)
        return {is_new ? Response::Effect::mistake : Response::Effect::none, why};
    Response response{Response::Effect::progress, why};
    if (quiz_.shown)
        response.film.push_back(advance(quiz_.shown));
    return response;
}

Explanation QuizActivity::hint(int /*rung*/) {
    for (std::size_t at = 0; at < statuses_.size(); ++at) {
        if (statuses_[at] == Choice::Status::open && !quiz_.answers[at].right) {
            statuses_[at] = Choice::Status::ruled_out;
            return hint_of(say("hint.not-this").with("choice", quiz_.answers[at].label));
        }
    }
    return hint_of(say("hint.what-is-left"));
}

Action QuizActivity::right_answer() const {
    const Quiz::Answer* right = first_where(quiz_.answers, [](const Quiz::Answer& answer) { return answer.right; });
    return action::Choose{static_cast<std::size_t>(right - quiz_.answers.data())};
}

} // namespace catur

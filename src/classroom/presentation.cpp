#include "classroom/presentation.hpp"

#include "base/dispatch.hpp"

#include <utility>

namespace catur {

Presentation::Presentation(std::shared_ptr<const Lesson> lesson, std::size_t step, bool is_projected)
    : runner_(std::move(lesson), {}, step), is_projected_(is_projected) {
    draw();
}

Presentation::Presentation(std::shared_ptr<const Lesson> lesson, const Json& written)
    : runner_(std::move(lesson), {}, written.object("runner")), is_projected_(written.flag("projected")),
      is_revealed_(written.flag("revealed")) {
    std::string drawings = written.text("drawings");
    take_drawings(drawings, drawings_);
    draw();
    if (written.flag("redrawn"))
        redraw();
}

Json Presentation::written() const {
    Json json;
    json.object("runner", runner_.written()).flag("projected", is_projected_).flag("revealed", is_revealed_);
    json.flag("redrawn", is_redrawn_).text("drawings", write_drawings(drawings_));
    return json;
}

bool Presentation::pass_on(const Action& action) {
    if (!runner_.act(action))
        return false;
    if (const auto& answer = runner_.answer(); answer && answer->outcome != AnswerOutcome::skipped)
        given_away_ = {answer->step,
                       is_mistake(answer->outcome) ? runner_.open_slips(answer->step) : slips_for_the_answer};
    return true;
}

bool Presentation::redraw() {
    draw();
    is_redrawn_ = true;
    scene_.event = Scene::Event::none;
    scene_.film.clear();
    scene_.film_is_taken_back = false;
    return true;
}

bool Presentation::forward(const Action& action) {
    const std::size_t step = runner_.scene().step;
    if (!pass_on(action))
        return false;
    if (runner_.scene().step != step || std::holds_alternative<action::Restart>(action)) {
        is_revealed_ = false;
        drawings_.clear();
    }
    draw();
    return true;
}

bool Presentation::reveal() {
    if (!scene_.can_reveal)
        return false;
    is_revealed_ = true;
    // A move at a time, so that the class can be asked for the next; but all the squares at once.
    for (bool more = !runner_.scene().is_settled(); more;)
        more = pass_on(runner_.right_answer()) && std::holds_alternative<Touching>(runner_.scene().input);
    draw();
    return true;
}

bool Presentation::act(const Action& action) {
    given_away_.reset();
    return dispatch(
        action, [&](action::Reveal) { return reveal(); },
        [&](action::Next) { return runner_.scene().can_next ? forward(action) : reveal(); },
        [&](const action::Draw& drawn) {
            toggle(drawings_, drawn.drawing);
            return redraw();
        },
        [&](action::ClearDrawings) {
            drawings_.clear();
            return redraw();
        },
        [&](const auto&) { return forward(action); });
}

void Presentation::draw() {
    is_redrawn_ = false;
    scene_ = runner_.scene();
    scene_.is_presented = is_projected_;
    if (scene_.summary) {
        scene_.summary = Summary();
        scene_.words = runner_.lesson().summary;
        return;
    }
    const Step& step = runner_.lesson().steps[scene_.step];
    const bool is_open = !scene_.is_settled();
    scene_.can_draw = scene_.illustration.empty();
    scene_.can_reveal = is_open || (!is_revealed_ && std::holds_alternative<Explore>(step.body));
    if (auto* moving = std::get_if<Moving>(&scene_.input); moving != nullptr && scene_.can_reveal) {
        moving->dots = {};
        scene_.diagram.markup.clear(Mark::dot);
    } else if (moving != nullptr && std::holds_alternative<Explore>(step.body) &&
               !scene_.diagram.board.of(moving->side).several()) {
        for (const Bitboard dots : moving->dots)
            scene_.diagram.markup.add(Mark::dot, dots);
    }
    // A class earns no stars.
    if (std::exchange(scene_.just_solved, false) && scene_.feedback->title.text().starts_with("solved."))
        scene_.feedback->title = say(is_revealed_ ? "present.answer" : "solved.stars-3");
    if (is_revealed_ && scene_.feedback && scene_.feedback->text.empty() && !scene_.film.empty())
        scene_.feedback->text = scene_.film.back().caption;
    scene_.diagram.markup.add(drawings_);
    scene_.calm_markup.add(drawings_);
}

} // namespace catur

#include "classroom/presentation.hpp"

#include "base/dispatch.hpp"

namespace catur {

Presentation::Presentation(std::shared_ptr<const Lesson> lesson, std::size_t step, bool is_projected)
    : runner_(std::move(lesson), {}, step), is_projected_(is_projected) {
    draw();
}

bool Presentation::forward(const Action& action) {
    const std::size_t step = runner_.scene().step;
    if (!runner_.act(action))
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
    for (bool more = !runner_.scene().can_next; more;)
        more = runner_.act(runner_.right_answer()) && std::holds_alternative<Touching>(runner_.scene().input);
    draw();
    return true;
}

bool Presentation::act(const Action& action) {
    const auto redraw = [&] {
        draw();
        scene_.film.clear();
        scene_.film_is_taken_back = false;
        return true;
    };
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
    scene_ = runner_.scene();
    scene_.is_presented = is_projected_;
    if (scene_.summary) {
        scene_.summary = Summary();
        scene_.words = runner_.lesson().summary;
        return;
    }
    const Step& step = runner_.lesson().steps[scene_.step];
    const bool is_open = !scene_.can_next;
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

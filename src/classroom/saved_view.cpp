#include "base/lists.hpp"
#include "classroom/teaching_board.hpp"
#include "scene/action_text.hpp"

namespace catur {

Json TeachingBoard::written_view() const {
    Json json;
    json.text("fen", fen())
        .text("overlay", overlay_ == Overlay::none ? "" : name(overlay_))
        .text("subject", subject_ ? subject_->name() : "");
    json.text("brush", brush_.kind == teach::Brush::Kind::piece ? std::string(1, piece_letter(brush_.piece)) : "");
    json.flag("eraser", brush_.kind == teach::Brush::Kind::eraser)
        .flag("revealed", is_revealed_)
        .texts("causes", causes_);
    return json;
}

void TeachingBoard::reopen_view(const Json& written) {
    if (written.text("fen") != fen())
        return;
    const Overlay* overlay =
        first_where(overlays, [&](Overlay each) { return name(each) == written.text("overlay"); });
    overlay_ = overlay != nullptr ? *overlay : Overlay::none;
    subject_ = Square::named(written.text("subject"));
    brush_ = {written.flag("eraser") ? teach::Brush::Kind::eraser : teach::Brush::Kind::hand};
    if (const char letter = written.text("brush")[0]; const auto role = english_letters.role(capital(letter)))
        brush_ = {teach::Brush::Kind::piece, {is_small(letter) ? Color::black : Color::white, *role}};
    is_revealed_ = written.flag("revealed");
    entry_.reset();
    draw();
    const Game game = state_.tree.game_at(state_.node);
    for (const std::string& cause : written.texts("causes")) {
        const auto action = read_action(cause);
        // In the other modes any move is allowed, so only the question can be asked again without changing
        // anything.
        if (action && (state_.mode == BoardMode::rules || std::holds_alternative<action::Why>(*action)))
            act(*action);
        else if (state_.mode == BoardMode::rules)
            explain_as(cause, cause == "ending" ? explain_ending(game) : explain_last_move(game));
    }
}

} // namespace catur

#include "app/teach/board_place.hpp"

#include "classroom/board_verdict.hpp"

namespace catur {

std::optional<Link> BoardPlace::link() const {
    // An address has no spaces.
    std::string fen = board_.fen();
    std::replace(fen.begin(), fen.end(), ' ', '_');
    return Link{"fen", fen};
}

void BoardPlace::write(Json& written) const {
    written.flag("presented", is_presented_);
    if (view_)
        written.object("view", *view_);
    else
        written.object("view", board_.written_view());
}

Outcome BoardPlace::show() {
    board_.present(is_presented_);
    if (view_)
        board_.reopen_view(*view_);
    view_.reset();
    return {};
}

Outcome BoardPlace::saved_if(bool fits) {
    if (fits)
        desk_.save_board();
    return revised_if(fits);
}

std::vector<Inquiry> BoardPlace::inquiries_for(const Action& action) const {
    const TeachingBoard::State& state = board_.state();
    return std::holds_alternative<action::Why>(action) && state.mode == BoardMode::rules
               ? inquiries_about(state.tree.game_at(state.node))
               : std::vector<Inquiry>();
}

Outcome BoardPlace::act(const Action& action) {
    return saved_if(board_.act(action));
}

Outcome BoardPlace::run(const BoardCommand& command) {
    return saved_if(board_.run(command));
}

Route route_to_board(const PlaceStack& places, Desk& desk) {
    if (places.top().screen() == Screen::board)
        return {places.size()};
    return places.push(std::make_unique<BoardPlace>(desk, places.top().is_presented()), Screen::classroom);
}

} // namespace catur

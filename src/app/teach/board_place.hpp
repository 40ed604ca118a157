#pragma once

#include "app/places/place_stack.hpp"
#include "app/teach/desk.hpp"

namespace catur {

/// The teacher's board, on the teacher's own screen or before the class.
class BoardPlace : public Place {
public:
    BoardPlace(Desk& desk, bool is_presented)
        : Place(Screen::board), desk_(desk), board_(desk.board()), is_presented_(is_presented) {}
    BoardPlace(Desk& desk, const Json& written) : BoardPlace(desk, written.flag("presented")) {
        view_ = written.object("view");
    }

    const TeachingBoard& board() const { return board_; }
    Outcome run(const BoardCommand& command);

    Phrase title() const override { return say("board.title"); }
    bool is_presented() const override { return is_presented_; }
    std::optional<Link> link() const override;
    const Scene* scene() const override { return &board_.scene(); }
    void write(Json& written) const override;
    Outcome show() override;
    std::vector<Inquiry> inquiries_for(const Action& action) const override;
    Outcome act(const Action& action) override;

private:
    Outcome saved_if(bool fits);

    Desk& desk_;
    TeachingBoard& board_;
    bool is_presented_;
    std::optional<Json> view_; ///< to be put back when it is shown
};

/// To the board, which has just been given something else. It stays before the class if the top is.
Route route_to_board(const PlaceStack& places, Desk& desk);

} // namespace catur

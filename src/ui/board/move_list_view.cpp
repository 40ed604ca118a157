#include "ui/board/move_list_view.hpp"

#include "base/text.hpp"
#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/page.hpp"

#include <utility>

namespace catur {

namespace {

Type type_of(const ListedMove& move) {
    return move.depth == 0 ? Type{17, Weight::bold} : Type{15};
}

/// True if it was clicked. Keys go through the moves, so they are no stops for Tab.
bool listed_move(Gui& gui, Rect rect, const ListedMove& move, bool is_current) {
    const Interaction use = gui.control(
        {"move-" + std::to_string(move.node), Control::Role::link, move.text, rect, chosen_if(is_current), false},
        0);
    if (is_current || use.hovered)
        canvas::fill(rect.inset(0, gui.px(1)), is_current ? gui.colours().go : gui.colours().go_wash, gui.px(6));
    const Rgba ink = move.depth == 0 ? gui.colours().ink : gui.colours().quiet_ink;
    gui.label(move.text, type_of(move), rect, is_current ? gui.colours().card : ink, Align::centre);
    return use.pressed;
}

} // namespace

std::optional<GameTree::Index> move_list_view(Gui& gui, Rect area, const std::vector<ListedMove>& moves,
                                              GameTree::Index current) {
    std::optional<GameTree::Index> clicked;
    canvas::card(area, gui.colours().card, gui.colours().line, gui.px(12));
    const Rect inner = area.inset(gui.px(6));
    // Only when something changes, so that the list can be scrolled away from it.
    const std::string wanted =
        join({std::to_string(gui.app().places().revision()), std::to_string(current), std::to_string(moves.size()),
              std::to_string(inner.width), std::to_string(inner.height)},
             " ");
    std::string& followed = gui.controls().followed("moves");
    const auto follow = [&](Rect rect) {
        // Dear ImGui scrolls a frame late, so this goes on until it has.
        if (followed == wanted || inner.height < rect.height ||
            (rect.y >= inner.y - 1 && rect.bottom() <= inner.bottom() + 1)) {
            followed = wanted;
            return;
        }
        gui.reveal(rect);
        gui.unsettle();
    };
    gui.page("moves", inner, [&](Rect page) {
        const float height = gui.px(28);
        Point pen{page.x, page.y - height};
        for (const ListedMove& move : moves) {
            const float width = gui.width_of(move.text, type_of(move)) + gui.px(10);
            if (move.begins_row || pen.x + width > page.right() - gui.px(14))
                pen = {page.x + gui.px(14) * static_cast<float>(std::min(move.depth, 8)), pen.y + height};
            const Rect rect{pen.x, pen.y, width, height};
            pen.x += width;
            if (move.node == current || (current == GameTree::root && &move == moves.data()))
                follow(rect);
            if (canvas::is_in_view(rect) && listed_move(gui, rect, move, move.node == current))
                clicked = move.node;
        }
        return pen.y + height - page.y;
    });
    return clicked;
}

} // namespace catur

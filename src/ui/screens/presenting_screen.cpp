#include "ui/screens/presenting_screen.hpp"

#include "ui/board/drawing_tools.hpp"
#include "ui/dialogs/board_dialogs.hpp"
#include "ui/screens/board_screen.hpp"
#include "ui/toolkit/page.hpp"

namespace catur {
namespace {

/// On the teacher's board the next move is the answer, if there is one.
Tool main_tool(const Scene& scene, bool is_board) {
    if (scene.summary)
        return asking("next", say("present.leave"), command::Back{}, Look::primary);
    if (is_board ? !scene.can_next : scene.can_reveal)
        return asking("next", say(is_board || scene.is_settled() ? "present.show-dots" : "present.reveal"),
                      Action(action::Reveal{}), scene.can_reveal ? Look::primary : Look::disabled);
    return asking("next", say(scene.next_plays ? "present.next-move" : "lesson.next"), Action(action::Next{}),
                  Look::primary);
}

void buttons(Gui& gui, Rect& panel, SceneView& view, const Scene& scene, bool is_board) {
    Pen& pen = view.board().pen();
    const float gap = gui.px(is_low(gui, panel) ? 4 : 8);
    const float height = gui.px(is_low(gui, panel) ? 28 : 40);
    Tool main = main_tool(scene, is_board);
    main.share = 2;
    tool_row(gui, panel.cut_bottom(height * 1.35F, gap),
             {asking("back", Phrase::literal("‹"), Action(action::Back{}),
                     scene.can_back ? Look::plain : Look::disabled),
              main});
    const Look on_board = scene.can_draw ? Look::plain : Look::disabled;
    const auto flip = [&](Gui& in) { is_board ? in.ask(BoardCommand(teach::Flip{})) : view.board().flip(); };
    tool_row(
        gui, panel.cut_bottom(height, gap),
        {is_board ? Tool{"shelf", say("board.shelf"), open_shelf}
                  : asking("to-board", say("present.to-board"), command::TakeToBoard{}, on_board),
         asking("rub-out", say("board.rub-out"), Action(action::ClearDrawings{}), on_board),
         asking("leave", say(gui.app().places().beneath()->is_presented() ? "present.to-lesson" : "present.leave"),
                command::Back{})});
    tool_row(gui, panel.cut_bottom(height, gap),
             {{"draw", say("present.draw"),
               [&](Gui&) { pen.form = pen.form ? std::nullopt : std::optional(Drawing::Form::arrow); },
               pen.form ? Look::chosen : on_board},
              is_board ? Tool{"overlays", say("board.overlays"), open_overlays}
                       : asking("skip", say("lesson.skip"), Action(action::Skip{}),
                                scene.summary ? Look::disabled : Look::plain),
              {"flip", say("lesson.flip"), flip, on_board}});
    if (pen.form)
        drawing_tools(gui, panel.cut_bottom(height, gap), view.board());

    const auto* typed = gui.event<input::Character>();
    if (gui.take(Key::page_down) || gui.take(Key::enter) || (typed != nullptr && typed->point == U' '))
        main.press(gui);
    else if (gui.take(Key::page_up))
        gui.ask(Action(action::Back{}));
    else if (typed != nullptr && typed->point == U'.')
        gui.ask(Action(action::Reveal{}));
    else if (gui.take(Key::hint))
        gui.ask(Action(action::Hint{}));
    else if (gui.take(Key::flip))
        flip(gui);
}

} // namespace

void presenting_screen(Gui& gui, SceneView& view) {
    const Scene& scene = *gui.app().scene();
    const bool is_board = gui.app().screen() == Screen::board;
    if (is_board)
        take_board_keys(gui);
    Rect panel = view.draw(gui, scene);
    const float size = is_low(gui, panel) ? 28 : 48;
    gui.name_label(scene.title, {size, Weight::bold}, panel.cut_top(gui.px(size * 1.4F)), gui.colours().ink);
    Rect row = panel.cut_top(gui.px(32), gui.px(8));
    if (link(gui, "keys", row, say("present.keys"), Align::right, 14))
        open_shortcuts(gui);
    gui.label(scene.place, {is_board ? 26.0F : 18.0F, is_board ? Weight::bold : Weight::regular}, row,
              is_board ? gui.colours().go : gui.colours().quiet_ink);
    buttons(gui, panel, view, scene, is_board);
    view.words(gui, panel, scene);
}

} // namespace catur

#include "ui/screens/editor_screen.hpp"

#include "app/author/editor_place.hpp"
#include "ui/dialogs/editor_dialogs.hpp"
#include "ui/screens/own_lesson_cards.hpp"
#include "ui/screens/step_cards.hpp"
#include "ui/screens/top_bar.hpp"

namespace catur {
namespace {

Look open_if(bool is_open) {
    return is_open ? Look::plain : Look::disabled;
}

std::vector<Tool> step_tools(const EditorPlace& editor, std::size_t at) {
    const StepCard& card = editor.cards()[at];
    const std::string name = "edit-" + std::to_string(at + 1) + "-";
    std::vector<Tool> tools;
    if (!card.is_borrowed)
        tools = {{name + "words", say("editing.words"), [at](Gui& in) { open_words(in, at); }},
                 asking(name + "board", say("editing.board"), command::EditOnBoard{at}),
                 card.has_choices
                     ? Tool{name + "choices", say("editing.choices"), [at](Gui& in) { open_choices(in, at); }}
                     : Tool{name + "goal", say("editing.goal"), [at](Gui& in) { open_goal(in, at); }}};
    tools.push_back(asking(name + "try", say("editing.try"), command::TryAsPupil{at}, open_if(!card.is_broken)));
    tools.push_back(asking(name + "up", say("editing.up"), command::MoveStep{at, at - 1}, open_if(at > 0)));
    tools.push_back(asking(name + "down", say("editing.down"), command::MoveStep{at, at + 1},
                           open_if(at + 1 < editor.cards().size())));
    if (!card.is_borrowed)
        tools.push_back(asking(name + "copy", say("editing.copy"), command::CopyStep{at}));
    tools.push_back(asking(name + "remove", say("profile.delete"), command::RemoveStep{at}));
    return tools;
}

void lesson_tools(Gui& gui, Rect& rest, const EditorPlace& editor) {
    const Material material{Material::Kind::file, editor.file().string()};
    const OwnLesson* own = gui.app().library().own().at(editor.file());
    const auto undoing = [](bool redoes) {
        return [redoes](Gui& in) {
            in.ask(command::UndoEdit{redoes});
            in.allow_repeat();
        };
    };
    tool_buttons(
        gui, rest,
        {{"add-step", say("editing.add"), open_new_step, Look::primary},
         {"undo", say("board.undo"), undoing(false), open_if(editor.can_undo())},
         {"redo", say("board.redo"), undoing(true), open_if(editor.can_redo())},
         {"rename", say("editing.rename"), [](Gui& in) { open_words(in, {}); }},
         asking("present", say("classroom.present"), command::Present{material}, open_if(editor.is_sound())),
         asking("print", say("classroom.worksheet"), command::OrderWorksheet{material}, open_if(editor.is_sound())),
         asking("hand-out", say("editing.hand-out"), command::ExportLesson{editor.file(), true},
                open_if(editor.is_sound())),
         {"file", say("editing.file"), [own](Gui& in) { open_lesson_details(in, *own); }, open_if(own != nullptr)}},
        40);
}

} // namespace

void editor_screen(Gui& gui) {
    const EditorPlace& editor = *gui.app().place<EditorPlace>();
    for (const Key key : {Key::undo, Key::redo})
        if (gui.take(key))
            gui.ask(command::UndoEdit{key == Key::redo});
    tab_page(gui, "editor", [&](Rect& rest) {
        page_title(gui, rest, editor.title());
        lesson_tools(gui, rest, editor);
        const bool is_empty = editor.cards().empty();
        prose(gui, rest,
              say(is_empty ? "editing.empty" : (editor.is_sound() ? "editing.saved" : "editing.unsound")), {15},
              is_empty || editor.is_sound() ? gui.colours().quiet_ink : gui.colours().refused);
        prose(gui, rest, Phrase::paragraphs(editor.problems()), {15}, gui.colours().refused, true);
        for (std::size_t at = 0; at < editor.cards().size(); ++at) {
            const bool is_latest = editor.latest() == at;
            const Rect rect = step_card(gui, rest, static_cast<int>(at) + 1, editor.cards()[at],
                                        step_tools(editor, at), is_latest);
            // Once for each change, when the page has learnt how long it has become.
            const std::string change = std::to_string(editor.id()) + " " + std::to_string(editor.revision());
            if (is_latest && gui.controls().followed("editor") != change && gui.reveal(rect.inset(0, -gui.px(12))))
                gui.controls().followed("editor") = change;
        }
        if (editor.cards().size() > 2)
            tool_buttons(gui, rest, {{"add-last", say("editing.add"), open_new_step}}, 40);
    });
}

} // namespace catur

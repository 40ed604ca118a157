#include "ui/screens/own_lesson_cards.hpp"

#include "base/lists.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/game_dialog.hpp"
#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/page.hpp"

namespace catur {
namespace {

Phrase problem_list(const OwnLesson& own) {
    std::vector<Phrase> lines;
    for (const FileProblem& problem : own.problems)
        if (lines.size() < most_notice_details)
            lines.push_back(problem_words({own.path.filename().string(), problem.problem}));
    return Phrase::paragraphs(lines);
}

Phrase state_of(const OwnLesson& own) {
    if (!own.is_read)
        return say("own.reading");
    return own.lesson ? say("own.steps").with("count", count_of(own.lesson->steps))
                      : say("own.problems").with("count", count_of(own.problems));
}

void open_details(Gui& gui, const OwnLesson& own) {
    std::vector<MenuItem> items;
    for (const auto& [line, words] : own.sections) {
        const auto remove = [file = own.path, line = line, words = words](Gui& in) {
            confirm(in, say("own.remove-step"), words, say("profile.delete"), command::RemoveStep{file, line});
        };
        items.push_back(
            {"remove-" + std::to_string(items.size() + 1), say("own.remove").with("words", words), remove});
    }
    const auto copy = [file = own.path](Gui& in, const FormDialog::Fields&) {
        in.ask(command::ExportLesson{file});
        return true;
    };
    const auto forget = [own](Gui& in, const FormDialog::Fields&) {
        confirm(in, say("profile.delete.title").with("name", own.title),
                say(own.is_in_folder ? "own.delete.text" : "own.forget.text"), say("profile.delete"),
                command::ForgetLesson{own.path});
        return true;
    };
    open_form(gui, {own.title,
                    Phrase::paragraphs({say("own.file").with("file", own.path.string()), problem_list(own)}),
                    {},
                    {{"copy", say("export.lesson"), Look::plain, copy},
                     {"delete", say("profile.delete"), Look::plain, forget}},
                    {},
                    std::move(items)});
}

} // namespace

void own_lesson_cards(Gui& gui, Rect& rest, bool for_teacher) {
    const std::vector<const OwnLesson*> all = gui.app().library().own().listed();
    if (all.empty() && !for_teacher)
        return;
    heading(gui, rest, say(for_teacher ? "own.title" : "own.from-teacher"));
    const Grid grid = cut_grid(gui, rest, count_of(all), 370, 90);
    for (int at = 0; at < count_of(all); ++at) {
        const OwnLesson& own = *all[at];
        const std::string name = "own-" + std::to_string(at + 1);
        Card card{name, own.lesson ? own.lesson->icon : Piece(), own.title, state_of(own)};
        card.is_users = true;
        card.is_troubled = own.is_read && !own.lesson;
        if (for_teacher) {
            std::vector<Tool> links{{name + "-edit", card.is_troubled ? state_of(own) : say("profile.edit"),
                                     [&](Gui& in) { open_details(in, own); }}};
            if (own.lesson)
                links.insert(links.begin(), {asking(name + "-present", say("classroom.present"),
                                                    command::Present{Material::of(own.path)}),
                                             asking(name + "-print", say("classroom.worksheet"),
                                                    command::ExportWorksheet{Material::of(own.path)})});
            link_card(gui, grid.cell(at), card, links);
            continue;
        }
        if (own.game) {
            card.text = say("play.mini-game");
            if (icon_card(gui, grid.cell(at), card))
                open_new_game(gui, *own.game);
            continue;
        }
        if (own.lesson && canvas::is_in_view(grid.cell(at)))
            card.stars = gui.app().learner().standing(*own.lesson, true).stars;
        if (icon_card(gui, grid.cell(at), card))
            card.is_troubled ? open_details(gui, own) : gui.ask(command::OpenOwnLesson{own.path});
    }
}

} // namespace catur

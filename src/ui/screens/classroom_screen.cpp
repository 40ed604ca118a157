#include "ui/screens/classroom_screen.hpp"

#include "base/lists.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/record_dialogs.hpp"
#include "ui/screens/own_lesson_cards.hpp"
#include "ui/screens/top_bar.hpp"
#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/page.hpp"

namespace catur {
namespace {

void entrances(Gui& gui, Rect& rest) {
    const auto card = [](const std::string& name, Piece icon, Command command) {
        return std::pair(Card{name, icon, say("classroom." + name), say("classroom." + name + ".about")},
                         std::move(command));
    };
    const std::array cards{
        card("board", {Color::white, Role::king}, command::Show{Screen::board}),
        card("pupils", {Color::white, Role::pawn}, command::Show{Screen::pupils}),
        card("plan", {Color::black, Role::rook}, command::Export{command::Export::Kind::term_plan}),
        card("open-games", {Color::black, Role::knight}, command::AskForFile{FileKind::games}),
        card("open-lesson", {Color::white, Role::bishop}, command::AskForFile{FileKind::lessons}),
        card("collect", {Color::black, Role::pawn}, command::AskForFile{FileKind::results})};
    const Grid grid = cut_grid(gui, rest, count_of(cards), 370, 90);
    for (int at = 0; at < count_of(cards); ++at)
        if (icon_card(gui, grid.cell(at), cards[at].first))
            gui.ask(cards[at].second);
}

void records(Gui& gui, Rect& rest) {
    std::vector<RowButton> buttons{{"save-backup", say("backup.save")}, {"restore-backup", say("backup.restore")}};
    if (const int binned = count_of(gui.app().roster().binned()); binned > 0)
        buttons.push_back({"bin", say("bin.open").with("count", binned)});
    const auto pressed = button_row(gui, rest, buttons, 40);
    if (pressed == 0)
        gui.ask(command::Export{command::Export::Kind::backup});
    else if (pressed == 1)
        gui.ask(command::AskForFile{FileKind::backup});
    else if (pressed)
        open_bin(gui, true);
}

void mini_games(Gui& gui, Rect& rest) {
    const std::vector<SharedRules>& games = built_in_games();
    heading(gui, rest, say("play.mini-games"));
    const Grid grid = cut_grid(gui, rest, count_of(games) - 1, 370, 84);
    for (int at = 1; at < count_of(games); ++at)
        link_card(gui, grid.cell(at - 1), {games[at]->name, games[at]->icon, games[at]->title},
                  {asking(games[at]->name + "-present", say("classroom.present"),
                          command::Present{{Material::Kind::game, games[at]->name}})});
}

void material_card(Gui& gui, Rect rect, const Card& card, const Material& material, Tool homework) {
    std::vector<Tool> links{
        asking(card.name + "-present", say("classroom.present"), command::Present{material}),
        asking(card.name + "-print", say("classroom.worksheet"), command::OrderWorksheet{material}),
        std::move(homework)};
    if (material.kind == Material::Kind::lesson)
        links.push_back(asking(card.name + "-adapt", say("editing.adapt"), command::AdaptLesson{material.name}));
    link_card(gui, rect, card, links);
}

} // namespace

void ClassroomScreen::lessons(Gui& gui, Rect& rest) {
    for (const Chapter& chapter : gui.app().library().course().chapters()) {
        heading(gui, rest, chapter.title);
        const Grid grid = cut_grid(gui, rest, count_of(chapter.lessons), 370, 84);
        for (int at = 0; at < count_of(chapter.lessons); ++at) {
            const Lesson& lesson = *chapter.lessons[at];
            const bool is_set = contains(homework_.lessons, lesson.name);
            const auto toggle = [&](Gui&) {
                if (std::erase(homework_.lessons, lesson.name) == 0)
                    homework_.lessons.push_back(lesson.name);
            };
            material_card(
                gui, grid.cell(at), {"lesson-" + lesson.name, lesson.icon, lesson.title, {}, {}, is_set},
                {Material::Kind::lesson, lesson.name},
                {"lesson-" + lesson.name + "-homework", say(is_set ? "homework.remove" : "homework.add"), toggle});
        }
    }
}

void ClassroomScreen::themes(Gui& gui, Rect& rest) {
    std::vector<ThemeFacts> themes(all_themes().begin(), all_themes().end());
    std::erase_if(themes, [](const ThemeFacts& facts) { return facts.kind == ThemeFacts::Kind::other; });
    heading(gui, rest, say("classroom.themes"));
    const Grid grid = cut_grid(gui, rest, count_of(themes), 370, 84);
    for (int at = 0; at < count_of(themes); ++at) {
        const ThemeFacts& facts = themes[at];
        const std::string name = "theme-" + std::string(facts.name);
        int& count = puzzles_[facts.theme];
        material_card(gui, grid.cell(at), {name, facts.icon, theme_title(facts.theme), {}, {}, count > 0},
                      Material::of(facts.theme),
                      {name + "-homework",
                       count > 0 ? say("homework.count").with("count", count) : say("homework.add"), [&](Gui& in) {
                           count = (count + 5) % 25;
                           in.allow_repeat();
                       }});
    }
}

void ClassroomScreen::homework_bar(Gui& gui) {
    Homework homework = homework_;
    const int lessons = count_of(homework.lessons) + count_of(homework.files);
    int puzzles = 0;
    for (const Excerpt& excerpt : homework.excerpts)
        puzzles += excerpt.count;
    for (const auto& [which, count] : puzzles_) {
        if (count > 0)
            homework.puzzles.emplace_back(name(which), count);
        puzzles += count;
    }
    if (lessons == 0 && puzzles == 0)
        return;
    const Rect bar = gui.cut_from_window(gui.px(64));
    canvas::fill(bar, gui.colours().go);
    Rect row = page_column(gui, bar).band(gui.px(44));
    const float width = std::min(gui.px(170), row.width / 4);
    const auto save = [this, homework](Gui& in, const FormDialog::Fields& fields) mutable {
        homework.title =
            fields[0].input.empty() ? in.app().catalogue().plain(say("homework.title")) : fields[0].input.text();
        in.ask(command::SetHomework{homework});
        *this = {};
        return true;
    };
    if (button(gui, "save-homework", row.cut_right(width, gui.px(10)), say("homework.save"), Look::inverted))
        open_form(gui, {say("homework.title"),
                        say("homework.about"),
                        {text_field(say("author.title"), {}, 80)},
                        {{"confirm", say("dialog.save"), Look::primary, save}}});
    if (button(gui, "drop-homework", row.cut_right(width * 0.7F, gui.px(10)), say("lesson.cancel"), Look::primary))
        *this = {};
    gui.label(say("homework.so-far").with("lessons", lessons).with("puzzles", puzzles), {19, Weight::bold}, row,
              gui.colours().card);
}

void ClassroomScreen::draw(Gui& gui) {
    homework_bar(gui);
    tab_page(gui, "classroom", [&](Rect& rest) {
        entrances(gui, rest);
        records(gui, rest);
        own_material_cards(gui, rest, homework_);
        lessons(gui, rest);
        mini_games(gui, rest);
        themes(gui, rest);
    });
    if (const auto* pasted = gui.event<input::Paste>())
        gui.ask(command::PasteToBoard{pasted->text});
}

} // namespace catur

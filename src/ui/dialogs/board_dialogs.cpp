#include "ui/dialogs/board_dialogs.hpp"

#include "language/names.hpp"
#include "notation/write_pgn.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/game_dialog.hpp"

namespace catur {
namespace {

using Export = command::Export;

const TeachingBoard& board_in(const Gui& gui) {
    return *gui.app().teacher().board;
}

/// The step that the dialog's fields describe. Proving is slow, so it is done again only when the goal changes.
class Draft {
public:
    explicit Draft(TeachingBoard::State board) : board_(std::move(board)) {}

    Result<std::string, Phrase> step(const FormDialog::Fields& fields) const {
        return write_step(board_, step_recipes()[fields[1].chosen], fields[0].input.text());
    }

    Phrase verdict(const FormDialog::Fields& fields) {
        if (tried_ != fields[1].chosen) {
            tried_ = fields[1].chosen;
            const auto trial = write_step(board_, step_recipes()[*tried_], "x");
            verdict_ = trial ? say(step_recipes()[*tried_].kind == "task" ? "author.proved" : "author.fine")
                             : say("author.cannot").with("why", trial.error());
        }
        return Phrase::sentences({verdict_, fields[0].input.empty() ? say("author.needs-words") : Phrase()});
    }

private:
    TeachingBoard::State board_;
    std::optional<std::size_t> tried_;
    Phrase verdict_;
};

} // namespace

void open_overlays(Gui& gui) {
    std::vector<MenuItem> items;
    items.reserve(overlays.size());
    for (const Overlay overlay : overlays)
        items.push_back(asking("overlay-" + std::string(name(overlay)), say("overlay", name(overlay)),
                               BoardCommand(teach::ToggleOverlay{overlay})));
    items.push_back(asking("overlay-none", say("overlay.none"), BoardCommand(teach::ToggleOverlay{})));
    if (gui.app().is_presenting())
        items.push_back(asking("overlay-why", say("lesson.why"), Action(action::Why{})));
    open_menu(gui, say("board.overlays"), std::move(items));
}

void open_shelf(Gui& gui) {
    std::vector<MenuItem> items;
    for (const Rule& rule : gui.app().rules().pages())
        items.push_back(asking("shelf-" + rule.name, rule.page->title, command::ShelfPosition{rule.name}));
    open_menu(gui, say("board.shelf"), std::move(items));
}

void open_board_files(Gui& gui) {
    std::vector<MenuItem> items{
        asking("new-game", say("board.new"), command::NewBoard{}),
        asking("open-games", say("classroom.open-games"), command::AskForFile{command::AskForFile::Kind::games}),
        {"paste", say("board.paste"), [](Gui& in) { in.ask_for_paste(); }},
        {"copy-fen", say("board.copy-fen"), [](Gui& in) { in.copy(board_in(in).fen()); }},
        asking("save-pgn", say("export.pgn"), Export{Export::Kind::pgn}),
        {"copy-pgn", say("board.copy-pgn"), [](Gui& in) { in.copy(write_pgn(board_in(in).state().tree)); }},
        asking("save-png", say("export.png"), Export{Export::Kind::png}),
        asking("save-svg", say("export.svg"), Export{Export::Kind::svg}),
    };
    items.push_back({"play-from-here", say("play.from-here"),
                     [](Gui& in) { open_new_game(in, *built_in_games().front(), board_in(in).fen()); }});
    if (gui.app().teacher().games)
        items.push_back(asking("game-list", say("games.back"), command::Show{Screen::games}));
    open_menu(gui, say("board.files"), std::move(items));
}

void open_move_menu(Gui& gui) {
    const TeachingBoard::State& state = board_in(gui).state();
    const auto running = [](const BoardCommand& command) {
        return [command](Gui& in, const FormDialog::Fields&) {
            in.ask(command);
            return true;
        };
    };
    const auto save = [](Gui& in, const FormDialog::Fields& fields) {
        in.ask(BoardCommand(teach::Comment{fields[0].input.text()}));
        return true;
    };
    FormDialog::Content content{say("board.this-move"),
                                {},
                                {text_field(say("board.comment"), state.tree[state.node].comment, 20'000, 4)},
                                {{"confirm", say("dialog.save"), Look::primary, save}}};
    if (state.node != GameTree::root) {
        content.buttons.push_back(
            {"main-line", say("board.main-line"), Look::plain, running(teach::MakeMainLine{})});
        content.buttons.push_back(
            {"delete-move", say("board.delete-move"), Look::plain, running(teach::DeleteMove{})});
    }
    open_form(gui, std::move(content));
}

void open_add_step(Gui& gui) {
    const auto board = board_in(gui).by_the_rules();
    if (!board)
        return gui.ask(Action(action::Why{}));
    std::vector<Phrase> goals;
    for (const StepRecipe& recipe : step_recipes())
        goals.push_back(say("recipe", recipe.name));
    // The lesson that was changed last is the likeliest to be meant.
    std::vector<const OwnLesson*> own;
    for (const OwnLesson& each : gui.app().own_lessons().all())
        if (each.is_in_folder && each.path.extension() == ".lesson" && !each.game)
            own.push_back(&each);
    std::stable_sort(own.begin(), own.end(),
                     [](const OwnLesson* a, const OwnLesson* b) { return a->stamp > b->stamp; });
    std::vector<Phrase> targets;
    std::vector<std::filesystem::path> files;
    for (const OwnLesson* each : own) {
        targets.push_back(each->title);
        files.push_back(each->path);
    }
    targets.push_back(say("author.new-lesson"));
    files.emplace_back();

    const auto draft = std::make_shared<Draft>(*board);
    const auto add = [draft, files](Gui& in, const FormDialog::Fields& fields) {
        const auto step = draft->step(fields);
        const std::string title =
            fields[3].input.empty() ? in.app().catalogue().plain(say("author.my-lesson")) : fields[3].input.text();
        if (step)
            in.ask(command::AddStep{*step, files[fields[2].chosen], title});
        return static_cast<bool>(step);
    };
    FormDialog::Fields fields{text_field(say("author.words"), {}, 2000, 2), option_field(say("author.goal"), goals),
                              option_field(say("author.lesson"), targets), text_field(say("author.title"), {}, 80)};
    fields[3].is_shown = [last = files.size() - 1](const FormDialog::Fields& all) { return all[2].chosen == last; };
    open_form(gui, {say("board.add-step"),
                    {},
                    std::move(fields),
                    {{"confirm", say("dialog.add"), Look::primary, add}},
                    [draft](const FormDialog::Fields& all) { return draft->verdict(all); }});
}

void open_shortcuts(Gui& gui) {
    std::vector<Phrase> lines;
    for (const char* key :
         {"on", "back", "reveal", "choose", "move", "draw", "flip", "undo", "clipboard", "present", "this"})
        lines.push_back(say("shortcut", key));
    open_form(gui, {say("shortcut.title"), Phrase::paragraphs(lines)});
}

} // namespace catur

#include "app/author/editing_commands.hpp"

#include "app/teach/board_place.hpp"
#include "base/script_writer.hpp"
#include "classroom/lesson_script.hpp"
#include "classroom/step_writer.hpp"

namespace catur {
namespace {

struct EditingCommands {
    EditorPlace& editor;
    const PlaceStack& places;
    Desk& desk;
    const std::string& language;

    std::size_t size() const { return editor.script().sections.size(); }
    const Section& step(std::size_t at) const { return editor.script().sections[at]; }
    bool is_own(std::size_t at) const { return at < size() && !editor.cards()[at].is_borrowed; }

    /// Runs `change` on the step that stood at `at`, wherever that is now.
    Outcome with_step(std::size_t at, const std::string& was,
                      const std::function<Outcome(std::size_t)>& change) const {
        const auto is_it = [&](std::size_t place) {
            return is_own(place) && (was.empty() || write_section(step(place)) == was);
        };
        if (is_it(at))
            return change(at);
        if (was.empty())
            return Outcome::ignored();
        for (std::size_t place = 0; place < size(); ++place)
            if (is_it(place))
                return change(place);
        return Outcome::failure(say("author.changed"));
    }

    Outcome replace(std::size_t at, Section section) const {
        Script script = editor.script();
        script.sections[at] = std::move(section);
        return editor.change(std::move(script), at);
    }

    Outcome insert(std::size_t at, Section section) const {
        Script script = editor.script();
        insert_step(script, at, std::move(section));
        return editor.change(std::move(script), at);
    }

    Outcome back_after(Outcome outcome) const {
        if (outcome.status == Status::done)
            outcome.route = PlaceStack::back_to(places.size() - 2);
        return outcome;
    }

    /// A new step is most often about the board of the one before it.
    TeachingBoard::State latest_board() const {
        if (size() == 0 || !is_own(size() - 1))
            return {};
        const TeachingBoard::State last = board_of(step(size() - 1));
        return {.tree = GameTree(last.tree[last.node].position), .viewpoint = last.viewpoint};
    }

    Outcome operator()(command::MoveStep wanted) const {
        if (wanted.at >= size() || wanted.to >= size())
            return Outcome::ignored();
        Script script = editor.script();
        std::swap(script.sections[wanted.at], script.sections[wanted.to]);
        return editor.change(std::move(script), wanted.to);
    }

    Outcome operator()(command::CopyStep wanted) const {
        return is_own(wanted.at) ? insert(wanted.at + 1, step(wanted.at)) : Outcome::ignored();
    }

    Outcome operator()(command::RemoveStep wanted) const {
        if (wanted.at >= size())
            return Outcome::ignored();
        Script script = editor.script();
        script.sections.erase(script.sections.begin() + static_cast<std::ptrdiff_t>(wanted.at));
        Outcome outcome = editor.change(std::move(script), {});
        if (outcome.status == Status::done)
            outcome.add(Outcome::good_news(say("editing.removed")));
        return outcome;
    }

    Outcome operator()(const command::Reword& wanted) const {
        if (wanted.at)
            return with_step(*wanted.at, wanted.was, [&](std::size_t at) {
                return replace(at, with_wordings(step(at), language, wanted.texts));
            });
        if (!wanted.was.empty() && write_section(editor.script().header) != wanted.was)
            return Outcome::failure(say("author.changed"));
        Script script = editor.script();
        script.header = with_wordings(script.header, language, wanted.texts);
        return editor.change(std::move(script), {});
    }

    Outcome operator()(const command::WriteQuiz& wanted) const {
        if (const Phrase lack = what_quiz_lacks(wanted.quiz); !lack.empty())
            return Outcome::failure(lack);
        if (wanted.at)
            return with_step(*wanted.at, wanted.was, [&](std::size_t at) {
                return replace(at, with_quiz_text(step(at), language, wanted.quiz));
            });
        Section quiz = page_of(latest_board());
        quiz.kind = "quiz";
        return insert(size(), with_quiz_text(std::move(quiz), language, wanted.quiz));
    }

    Outcome operator()(const command::SetGoal& wanted) const {
        if (wanted.recipe >= step_recipes().size())
            return Outcome::ignored();
        return with_step(wanted.at, wanted.was, [&](std::size_t at) {
            auto section = with_goal(step(at), step_recipes()[wanted.recipe]);
            desk.set_trial({wanted.recipe, section ? Phrase() : section.error()});
            if (wanted.only_tries)
                return Outcome();
            return section ? replace(at, std::move(*section))
                           : Outcome::failure(say("author.cannot").with("why", section.error()));
        });
    }

    Outcome operator()(command::EditOnBoard wanted) const {
        if ((wanted.at && !is_own(*wanted.at)) || &places.top() != &editor)
            return Outcome::ignored();
        TeachingBoard::State board = wanted.at ? board_of(step(*wanted.at)) : latest_board();
        board.words = say(wanted.at ? "editing.on-board" : "editing.new-on-board");
        desk.board().load(std::move(board));
        desk.save_board();
        editor.send_to_board({wanted.at, wanted.recipe});
        return Outcome::going(route_to_board(places, desk));
    }

    Outcome operator()(const command::UseBoard& wanted) const {
        const auto& errand = editor.errand();
        if (!errand || &places.top() == &editor || (errand->step && !is_own(*errand->step)))
            return Outcome::ignored();
        const auto board = desk.board().by_the_rules();
        if (!board)
            return Outcome::failure(board.error());
        if (const auto at = errand->step) {
            auto changed = with_board(step(*at), *board);
            return changed ? back_after(replace(*at, std::move(*changed))) : Outcome::failure(changed.error());
        }
        auto section = write_step(*board, step_recipes()[wanted.recipe % step_recipes().size()], wanted.words);
        return section ? back_after(insert(size(), std::move(*section)))
                       : Outcome::failure(say("author.cannot").with("why", section.error()));
    }

    Outcome operator()(command::TryAsPupil wanted) const {
        const SharedLesson trial = editor.trial_of(wanted.at);
        return trial ? Outcome::going(places.push(std::make_unique<TrialPlace>(trial))) : Outcome::ignored();
    }

    Outcome operator()(command::UndoEdit wanted) const { return wanted.redoes ? editor.redo() : editor.undo(); }
};

} // namespace

const EditorPlace* editor_at_board(const PlaceStack& places) {
    const auto* editor = dynamic_cast<const EditorPlace*>(places.beneath());
    return editor != nullptr && editor->errand() && places.top().screen() == Screen::board ? editor : nullptr;
}

Outcome carry_out(const EditingCommand& command, PlaceStack& places, Desk& desk, const std::string& language) {
    auto* editor =
        dynamic_cast<EditorPlace*>(&places[places.size() - (editor_at_board(places) != nullptr ? 2 : 1)]);
    return editor != nullptr ? std::visit(EditingCommands{*editor, places, desk, language}, command)
                             : Outcome::ignored();
}

} // namespace catur

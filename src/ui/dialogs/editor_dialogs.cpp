#include "ui/dialogs/editor_dialogs.hpp"

#include "app/author/editor_place.hpp"
#include "base/lists.hpp"
#include "base/script_writer.hpp"
#include "base/text.hpp"
#include "classroom/step_writer.hpp"
#include "language/names.hpp"
#include "lesson/read/read_quiz.hpp"
#include "ui/dialogs/form_dialog.hpp"

namespace catur {
namespace {

constexpr std::size_t longest_wording = 20'000;

const Section& section_at(const Gui& gui, std::optional<std::size_t> at) {
    const Script& script = gui.app().place<EditorPlace>()->script();
    return at ? script.sections[*at] : script.header;
}

/// What a teacher must know about the words that they are changing.
Phrase advice_on(const Section& section) {
    const bool has_bold =
        any_of(section.fields, [](const Field& field) { return field.text().find("**") != std::string::npos; });
    return Phrase::sentences({is_translated(section) ? say("editing.translated") : Phrase(),
                              has_bold ? say("editing.bold").with("marks", "**") : Phrase()});
}

// The fields of a question: its words, which also keep the choice that is right, then each choice with its answer.
std::size_t label_field(std::size_t choice) {
    return 1 + 2 * choice;
}

QuizText quiz_in(const FormDialog::Fields& fields) {
    QuizText quiz{fields.front().input.text(), {}, fields.front().chosen};
    for (std::size_t at = 0; at < most_answers; ++at)
        quiz.choices.push_back({fields[label_field(at)].input.text(), fields[label_field(at) + 1].input.text()});
    return quiz;
}

/// One more than have been filled in.
std::size_t choices_shown(const FormDialog::Fields& fields) {
    std::size_t shown = 2;
    for (std::size_t at = 1; at < most_answers; ++at)
        shown = fields[label_field(at)].input.empty() ? shown : at + 2;
    return shown;
}

void right_mark(Gui& gui, Rect& heading, FormDialog::Fields& fields, std::size_t choice) {
    Rect room = heading.cut_right(heading.width * 0.6F);
    if (fields.front().chosen == choice)
        return gui.label(say("question.right"), {15, Weight::bold}, room, gui.colours().ink, Align::right);
    if (fields[label_field(choice)].input.empty() ||
        !link(gui, "right-" + std::to_string(choice + 1), room, say("question.make-right"), Align::right))
        return;
    fields.front().chosen = choice;
    // The link is about to go, and the focus would jump to the top.
    gui.controls().set_focus("field-" + std::to_string(label_field(choice) + 1));
}

} // namespace

Phrase trial_words(const App& app) {
    const std::optional<Desk::Trial>& trial = app.desk().trial();
    if (!trial)
        return {};
    if (!trial->fault.empty())
        return say("author.cannot").with("why", trial->fault);
    return Phrase::sentences({say(step_recipes()[trial->recipe].kind == "task" ? "author.proved" : "author.fine"),
                              trial->gives_answer_away ? say("editing.gives-away") : Phrase()});
}

std::vector<Phrase> recipe_names() {
    std::vector<Phrase> names;
    for (const StepRecipe& recipe : step_recipes())
        names.push_back(say("recipe", recipe.name));
    return names;
}

void open_new_lesson(Gui& gui) {
    const auto create = [](Gui& in, const FormDialog::Fields& fields) {
        const std::string title(trim(fields[0].input.text()));
        in.ask(command::NewLesson{title.empty() ? in.app().catalogue().plain(say("author.my-lesson")) : title});
        return true;
    };
    open_form(gui, {say("classroom.write"),
                    {},
                    {text_field(say("author.title"), {}, 80)},
                    {{"confirm", say("course.start"), Look::primary, create}}});
}

void open_new_step(Gui& gui) {
    const auto on_board = [](const std::string& kind, std::string_view recipe) {
        const std::span<const StepRecipe> all = step_recipes();
        const StepRecipe* found = first_where(all, [&](const StepRecipe& each) { return each.name == recipe; });
        return asking("new-" + kind, say("editing.new", kind),
                      command::EditOnBoard{{}, static_cast<std::size_t>(found - all.data())});
    };
    open_menu(gui, say("editing.add"),
              {on_board("page", "show"),
               on_board("demo", "watch"),
               on_board("task", "line"),
               {"new-quiz", say("editing.new.quiz"), [](Gui& in) { open_choices(in, {}); }}});
}

void open_words(Gui& gui, std::optional<std::size_t> at) {
    const Section& section = section_at(gui, at);
    FormDialog::Fields fields;
    for (const Wording& wording : wordings_of(section, gui.app().catalogue().code()))
        fields.push_back(text_field(wording.label, wording.text, longest_wording, wording.lines));
    const auto lack = [at](const FormDialog::Fields& all) {
        const bool has_none = trim(all[0].input.text()).empty() && (!at || trim(all[1].input.text()).empty());
        return has_none ? say("author.needs-words") : Phrase();
    };
    const auto save = [at, lack, was = write_section(section)](Gui& in, const FormDialog::Fields& all) {
        command::Reword reword{at, {}, was};
        for (const FormDialog::Field& field : all)
            reword.texts.push_back(field.input.text());
        if (lack(all).empty())
            in.ask(reword);
        return lack(all).empty();
    };
    open_form(gui, {say(at ? "editing.words" : "editing.rename"),
                    advice_on(section),
                    std::move(fields),
                    {{"confirm", say("dialog.save"), Look::primary, save}},
                    lack});
}

void open_choices(Gui& gui, std::optional<std::size_t> at) {
    const Section section = at ? section_at(gui, at) : Section();
    QuizText quiz = quiz_text_of(section, gui.app().catalogue().code());
    quiz.choices.resize(most_answers);
    FormDialog::Fields fields{text_field(say("question.question"), quiz.question, longest_wording, 2)};
    fields.front().chosen = quiz.right;
    for (std::size_t choice = 0; choice < most_answers; ++choice) {
        const Phrase letter = Phrase::literal(std::string(1, static_cast<char>('A' + choice)));
        fields.push_back(
            text_field(say("question.choice").with("letter", letter), quiz.choices[choice].label, 300));
        fields.back().is_shown = [choice](const FormDialog::Fields& all) { return choice < choices_shown(all); };
        fields.back().beside_label = [choice](Gui& in, Rect& heading, FormDialog::Fields& all) {
            right_mark(in, heading, all, choice);
        };
        fields.push_back(text_field(say("question.because").with("letter", letter), quiz.choices[choice].because,
                                    longest_wording));
        fields.back().is_shown = [choice](const FormDialog::Fields& all) {
            return !all[label_field(choice)].input.empty();
        };
    }
    const auto save = [at, was = write_section(section)](Gui& in, const FormDialog::Fields& all) {
        const bool is_whole = what_quiz_lacks(quiz_in(all)).empty();
        if (is_whole)
            in.ask(command::WriteQuiz{at, quiz_in(all), was});
        return is_whole;
    };
    const auto verdict = [](const FormDialog::Fields& all) {
        const QuizText typed = quiz_in(all);
        const Phrase lack = what_quiz_lacks(typed);
        return lack.empty() ? say("editing.right-answer").with("label", excerpt(typed.choices[typed.right].label))
                            : lack;
    };
    open_form(gui, {say("editing.kind.quiz"),
                    advice_on(section),
                    std::move(fields),
                    {{"confirm", say("dialog.save"), Look::primary, save}},
                    verdict});
}

void open_goal(Gui& gui, std::size_t at) {
    const std::optional<std::size_t> old = recipe_of(section_at(gui, at));
    const std::string was = write_section(section_at(gui, at));
    // A goal that only a script can set is left as it is until another is chosen.
    const std::size_t as_it_is = old.value_or(step_recipes().size());
    FormDialog::Fields fields{option_field(say("author.goal"), recipe_names(), as_it_is)};
    fields[0].on_choosing = [at, was](Gui& in, std::size_t recipe) {
        in.ask(command::SetGoal{at, recipe, true, was});
    };
    const auto save = [at, as_it_is, was](Gui& in, const FormDialog::Fields& all) {
        const std::optional<Desk::Trial>& trial = in.app().desk().trial();
        if (all[0].chosen == as_it_is)
            return true;
        if (!trial || !trial->fault.empty())
            return false;
        in.ask(command::SetGoal{at, all[0].chosen, false, was});
        return true;
    };
    open_form(gui, {say("editing.goal"),
                    gui.app().place<EditorPlace>()->cards()[at].task,
                    std::move(fields),
                    {{"confirm", say("dialog.save"), Look::primary, save}},
                    [&app = gui.app(), as_it_is](const FormDialog::Fields& all) {
                        return all[0].chosen == as_it_is ? Phrase() : trial_words(app);
                    }});
}

} // namespace catur

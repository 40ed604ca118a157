#include "app/author/author_commands.hpp"

#include "app/author/editor_place.hpp"
#include "app/author/lesson_saving.hpp"
#include "base/lists.hpp"
#include "classroom/lesson_script.hpp"
#include "classroom/step_parts.hpp"
#include "classroom/step_writer.hpp"
#include "lesson/write/fields.hpp"
#include "notation/read_pgn.hpp"

namespace catur {
namespace {

namespace fs = std::filesystem;

struct AuthorCommands {
    const PlaceStack& places;
    Library& library;
    Desk& desk;
    const Catalogue& catalogue;

    Outcome save(const fs::path& file, std::string_view text, IfThere if_there, const char* news) const {
        if (const Phrase fault = save_lesson(library, file, text, if_there); !fault.empty())
            return Outcome::failure(fault);
        const OwnLesson* saved = library.own().at(file);
        if (saved == nullptr)
            return {};
        Outcome outcome =
            saved->lesson ? Outcome::good_news(say(news).with("title", saved->title)) : Outcome{Status::failed};
        return std::move(outcome).telling(notice_about(*saved));
    }

    Outcome open_editor(const fs::path& file, std::string unsaved = {}) const {
        return Outcome::going(
            places.replace(std::make_unique<EditorPlace>(library, file, std::move(unsaved)), Screen::classroom));
    }

    Result<Section, Phrase> board_as_step(std::size_t recipe, std::string_view words) const {
        const auto board = desk.board().by_the_rules();
        return board ? write_step(*board, step_recipes()[recipe % step_recipes().size()], words) : board.error();
    }

    Outcome operator()(command::TryStep wanted) const {
        const auto section = board_as_step(wanted.recipe, "x");
        desk.set_trial({wanted.recipe, section ? Phrase() : section.error(),
                        section && gives_answer_away(*read_step(*section))});
        return {};
    }

    Outcome operator()(const command::AddStep& wanted) const {
        auto step = board_as_step(wanted.recipe, wanted.words);
        if (!step)
            return Outcome::failure(say("author.cannot").with("why", step.error()));
        const bool is_new = wanted.file.empty();
        const NewLessonFile file =
            is_new ? new_lesson_file(library.own(), wanted.title) : NewLessonFile{wanted.file};
        const auto text = is_new ? std::string() : lesson_text(library.own(), file.path);
        if (!text)
            return Outcome::failure(text.error());
        Script script = is_new ? new_script(file.title, "pawn") : read_script(*text);
        insert_step(script, script.sections.size(), std::move(*step));
        return save(file.path, write_lesson(std::move(script), *text), is_new ? IfThere::refuse : IfThere::replace,
                    "author.added");
    }

    Outcome operator()(const command::NewLesson& wanted) const {
        const NewLessonFile file = new_lesson_file(library.own(), wanted.title);
        return open_editor(file.path, write_lesson(new_script(file.title, "pawn")));
    }

    Outcome operator()(const command::EditLesson& wanted) const {
        const auto text = lesson_text(library.own(), wanted.file);
        if (!text)
            return Outcome::failure(text.error());
        return text->empty() ? Outcome::failure(say("file.empty")) : open_editor(wanted.file);
    }

    Outcome operator()(const command::AdaptLesson& wanted) const {
        const SharedLesson lesson = library.course().find(wanted.name);
        if (!lesson)
            return Outcome::ignored();
        const Phrase title = say("editing.copy-of").with("title", lesson->title);
        const NewLessonFile file = new_lesson_file(library.own(), catalogue.plain(title));
        const std::string_view text = library.course().text_of(wanted.name);
        Script script = read_script(text);
        Section titles;
        add_prose(titles, "title",
                  Phrase::sentences({title, Phrase::literal(file.title.substr(catalogue.plain(title).size()))}));
        replace_fields(script.header.fields, {"title"}, titles.fields);
        replace_fields(script.header.fields, {"lesson"}, {new_script(wanted.name, "").header.fields.front()});
        const Phrase fault =
            save_lesson(library, file.path, write_lesson(std::move(script), text), IfThere::refuse);
        return fault.empty() ? open_editor(file.path) : Outcome::failure(fault);
    }

    Outcome operator()(const command::SetHomework& wanted) const {
        Homework homework = wanted.homework;
        std::vector<Script> own;
        for (const fs::path& each : homework.files) {
            const auto script = script_of_lesson_file(library.own().source_of(each));
            if (!script)
                return Outcome::failure(problem_words({each.string(), {0, script.error()}}));
            own.push_back(*script);
        }
        const NewLessonFile file = new_lesson_file(library.own(), homework.title);
        homework.title = file.title;
        Script script = homework_script(homework, own, library.shelf());
        if (count_of(script.sections) > most_steps)
            return Outcome::failure(say("author.too-long"));
        Outcome outcome =
            save(file.path, write_lesson(std::move(script)), IfThere::refuse, "author.homework-saved");
        if (outcome.status == Status::done)
            outcome.then.emplace_back(
                command::AssignHomework{file.path, file.title, homework.school_class, homework.due});
        return outcome;
    }

    Outcome operator()(const command::ForgetLesson& wanted) const {
        const OwnLesson* doomed = library.own().at(wanted.file);
        if (doomed == nullptr)
            return Outcome::ignored();
        if (std::error_code error; doomed->is_in_folder && !fs::remove(wanted.file, error))
            return Outcome::failure(problem_words({wanted.file.string(), {0, say("file.unwritable")}}));
        library.own().forget(wanted.file);
        return places.top().screen() == Screen::editor ? Outcome::running({command::Back{}}) : Outcome();
    }

    Outcome operator()(const command::ForgetCollection& wanted) const {
        library.shelf().remove_collection(wanted.title);
        return Outcome::running({command::Refresh{}});
    }
};

} // namespace

Outcome carry_out(const AuthorCommand& command, const PlaceStack& places, Library& library, Desk& desk,
                  const Catalogue& catalogue) {
    return std::visit(AuthorCommands{places, library, desk, catalogue}, command);
}

} // namespace catur

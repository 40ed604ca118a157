#include "app/teach/author_commands.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/script.hpp"
#include "base/text.hpp"
#include "classroom/lesson_writer.hpp"

namespace catur {

namespace {

namespace fs = std::filesystem;

struct AuthorCommands {
    OwnLessons& own;
    const Course& course;
    Desk& desk;

    /// In the lesson folder, under a title that no lesson there has yet, so that people can tell them apart.
    std::pair<fs::path, std::string> new_lesson(const std::string& title) const {
        own.make_folder();
        for (int number = 1;; ++number) {
            const std::string free = number == 1 ? title : title + " (" + std::to_string(number) + ")";
            const fs::path file = own.folder() / (file_stem(free) + ".lesson");
            if (std::error_code ignored; !fs::exists(file, ignored))
                return {file, free};
        }
    }

    Outcome save(const fs::path& file, std::string_view text, IfThere if_there, const char* news) const {
        if (const Phrase fault = write_file(own.source_of(file), text, if_there); !fault.empty())
            return Outcome::failure(problem_words({file.string(), {0, fault}}));
        const OwnLesson& saved = own.adopt(file, false, course);
        Outcome outcome = saved.lesson
                              ? Outcome::good_news(say(news).with("title", saved.title).with("file", file.string()))
                              : Outcome{Status::failed};
        return std::move(outcome).telling(notice_about(saved));
    }

    /// From the file as it is now, which an editor may have changed.
    Outcome rewrite(const fs::path& file, const std::function<std::string(const std::string&)>& change,
                    const char* news) const {
        const auto bytes = read_file(own.source_of(file), most_script_bytes);
        const auto text = bytes ? decode_text(*bytes) : bytes;
        if (!text)
            return Outcome::failure(problem_words({file.string(), {0, text.error()}}));
        return save(file, change(*text), IfThere::replace, news);
    }

    Result<std::string, Phrase> board_as_step(std::size_t recipe, std::string_view words) const {
        const auto board = desk.board().by_the_rules();
        return board ? write_step(*board, step_recipes()[recipe % step_recipes().size()], words) : board.error();
    }

    Outcome operator()(command::TryStep wanted) const {
        const auto step = board_as_step(wanted.recipe, "x");
        desk.set_trial({wanted.recipe, step ? Phrase() : step.error()});
        return {};
    }

    Outcome operator()(const command::AddStep& wanted) const {
        const auto step = board_as_step(wanted.recipe, wanted.words);
        if (!step)
            return Outcome::failure(say("author.cannot").with("why", step.error()));
        if (!wanted.file.empty())
            return rewrite(
                wanted.file, [&](const std::string& text) { return with_step(text, *step); }, "author.added");
        const auto [file, title] = new_lesson(wanted.title);
        return save(file, with_step(write_header(title, "pawn"), *step), IfThere::refuse, "author.added");
    }

    Outcome operator()(const command::RemoveStep& wanted) const {
        // The line is of the file as it was shown.
        if (own.look_again())
            return Outcome::failure(say("author.changed"));
        return rewrite(
            wanted.file, [&](const std::string& text) { return without_step(text, wanted.line); },
            "author.removed");
    }

    Outcome operator()(const command::SetHomework& wanted) const {
        Homework homework = wanted.homework;
        fs::path file;
        std::tie(file, homework.title) = new_lesson(homework.title);
        Outcome outcome = save(file, write_homework(homework), IfThere::refuse, "author.homework-saved");
        if (outcome.status == Status::done)
            outcome.then.emplace_back(command::ExportLesson{file});
        return outcome;
    }

    Outcome operator()(const command::ForgetLesson& wanted) const {
        const OwnLesson* doomed = own.at(wanted.file);
        if (doomed == nullptr)
            return Outcome::ignored();
        if (std::error_code error; doomed->is_in_folder && !fs::remove(wanted.file, error))
            return Outcome::failure(problem_words({wanted.file.string(), {0, say("file.unwritable")}}));
        own.forget(wanted.file);
        return {};
    }
};

} // namespace

Outcome carry_out(const AuthorCommand& command, Library& library, Desk& desk) {
    return std::visit(AuthorCommands{library.own(), library.course(), desk}, command);
}

} // namespace catur

#include "app/app.hpp"
#include "base/dispatch.hpp"
#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/script.hpp"
#include "base/text.hpp"

namespace catur {
namespace {

namespace fs = std::filesystem;

/// In the lesson folder, under a title that no lesson there has yet: lessons of one name would share their stars.
std::pair<fs::path, std::string> new_lesson(App& app, const std::string& title) {
    OwnLessons& own = app.own_lessons();
    own.look_again();
    own.read_all(app.course());
    std::error_code ignored;
    fs::create_directories(own.folder(), ignored);
    for (int number = 1;; ++number) {
        const std::string free = number == 1 ? title : title + " (" + std::to_string(number) + ")";
        if (const fs::path file = own.folder() / (slug(free) + ".lesson");
            !fs::exists(file, ignored) && !own.named(slug(free)))
            return {file, free};
    }
}

bool save(App& app, const fs::path& file, std::string_view text, IfThere if_there, const char* news) {
    if (const Phrase fault = write_file(app.own_lessons().source_of(file), text, if_there); !fault.empty())
        return app.complain(problem_words({file.string(), {0, fault}}));
    const OwnLesson& own = app.own_lessons().adopt(file, false, app.course());
    return sound_lesson(app, own) &&
           app.notify(Notice{Tone::success, say(news).with("title", own.title).with("file", file.string())});
}

/// From the file as it is now, which an editor may have changed.
bool rewrite(App& app, const fs::path& file, const std::function<std::string(const std::string&)>& change,
             const char* news) {
    const auto bytes = read_file(app.own_lessons().source_of(file), most_script_bytes);
    const auto text = bytes ? decode_text(*bytes) : bytes;
    if (!text)
        return app.complain(problem_words({file.string(), {0, text.error()}}));
    return save(app, file, change(*text), IfThere::replace, news);
}

bool add_step(App& app, const command::AddStep& wanted) {
    if (!wanted.file.empty())
        return rewrite(
            app, wanted.file, [&](const std::string& text) { return with_step(text, wanted.step); },
            "author.added");
    const auto [file, title] = new_lesson(app, wanted.title);
    return save(app, file, with_step(write_header(title, "pawn"), wanted.step), IfThere::refuse, "author.added");
}

bool remove_step(App& app, const command::RemoveStep& wanted) {
    // The line is of the file as it was shown.
    if (app.own_lessons().look_again())
        return app.complain(say("author.changed"));
    return rewrite(
        app, wanted.file, [&](const std::string& text) { return without_step(text, wanted.line); },
        "author.removed");
}

bool set_homework(App& app, Homework homework) {
    const auto [file, title] = new_lesson(app, homework.title);
    homework.title = title;
    return save(app, file, write_homework(homework), IfThere::refuse, "author.homework-saved") &&
           app.run(command::ExportLesson{file});
}

bool forget(App& app, const fs::path& file) {
    const OwnLesson* own = app.own_lessons().at(file);
    if (own == nullptr)
        return false;
    if (std::error_code error; own->is_in_folder && !fs::remove(file, error))
        return app.complain(problem_words({file.string(), {0, say("file.unwritable")}}));
    app.own_lessons().forget(fs::path(file));
    return true;
}

} // namespace

SharedLesson sound_lesson(App& app, const OwnLesson& own) {
    Notice notice{own.lesson ? Tone::note : Tone::wrong};
    for (const FileProblem& problem : own.problems)
        notice.details.push_back(problem_words(problem));
    app.notify(notice.details.empty() ? std::nullopt : std::optional(notice));
    return own.lesson;
}

bool carry_out(App& app, const AuthorCommand& command) {
    return dispatch(
        command, [&](const command::AddStep& wanted) { return add_step(app, wanted); },
        [&](const command::RemoveStep& wanted) { return remove_step(app, wanted); },
        [&](const command::SetHomework& wanted) { return set_homework(app, wanted.homework); },
        [&](const command::ForgetLesson& wanted) { return forget(app, wanted.file); });
}

} // namespace catur

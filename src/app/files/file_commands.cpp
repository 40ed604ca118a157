#include "app/app.hpp"
#include "app/files/import_chore.hpp"
#include "base/dispatch.hpp"
#include "base/files.hpp"
#include "base/line_reader.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/results_file.hpp"
#include "classroom/study_lesson.hpp"

namespace catur {
namespace {

namespace fs = std::filesystem;
using Kind = command::AskForFile::Kind;

FileRequest request_for(Kind kind) {
    switch (kind) {
    case Kind::puzzles: return {say("practice.import"), {".csv", ".zst"}};
    case Kind::games: return {say("classroom.open-games"), {".pgn", ".fen"}};
    case Kind::lessons: return {say("own.open"), {".lesson", ".lesson.txt", ".game", ".pgn"}};
    default: return {say("class.collect"), {".results"}, {}, {}, {}, true};
    }
}

/// By its name, or by its first lines where that was changed or Notepad added ".txt".
Kind kind_of(const fs::path& path) {
    for (const Kind kind : {Kind::puzzles, Kind::games, Kind::lessons, Kind::results})
        if (has_ending(path.filename().string(), request_for(kind).endings))
            return kind;
    LineReader lines(path);
    for (int read = 0; read < 30; ++read) {
        const std::string line = lower(trim(lines.next().value_or("")));
        if (line.starts_with(results_signature))
            return Kind::results;
        if (line.starts_with("lesson:") || line.starts_with("game:"))
            return Kind::lessons;
        if (line.starts_with("puzzleid"))
            return Kind::puzzles;
    }
    return Kind::games;
}

bool tell_saved(App& app, const FileRequest& request, const std::string& file) {
    return app.notify(Notice{
        Tone::success, Phrase::sentences({say("file.saved").with("file", file),
                                          request.endings.front() == ".html" ? say("file.print-it") : Phrase()})});
}

bool save(App& app, const command::SaveFile& wanted) {
    const std::optional<FileRequest> request = app.take_file_request(wanted.path);
    if (!request || !request->saves())
        return false;
    const Phrase fault =
        write_file(wanted.path, request->bytes, wanted.replaces ? IfThere::replace : IfThere::refuse);
    if (!fault.empty())
        return app.complain(problem_words({wanted.path.string(), {0, fault}}));
    return tell_saved(app, *request, wanted.path.string());
}

bool open_lesson(App& app, const fs::path& path) {
    const OwnLesson& own = app.own_lessons().adopt(path, true, app.course());
    const SharedLesson lesson = sound_lesson(app, own);
    if (lesson && !app.notice() && app.screen() == Screen::classroom)
        app.notify(Notice{Tone::success, say("own.opened").with("title", own.title)});
    if (own.game)
        return app.screen() == Screen::classroom || app.show(Screen::play);
    if (lesson && app.screen() != Screen::classroom)
        app.once_seated([lesson](App& seated) { seated.open(lesson, Study::Origin::file); });
    return lesson != nullptr;
}

bool open_pgn(App& app, const fs::path& path, std::optional<Kind> asked) {
    auto text = read_pgn_file(path);
    if (!text)
        return app.complain(problem_words({path.string(), {0, text.error()}}));
    const auto first = PgnReader(*text).next();
    if (!first && text->size() < 200 && std::count(text->begin(), text->end(), '/') == 7)
        return app.run(command::PasteToBoard{*text});
    const bool is_for_board =
        asked == Kind::games || app.screen() == Screen::board || app.screen() == Screen::games;
    if (lower(path.extension().string()) == ".pgn" &&
        (asked == Kind::lessons || (first && is_study_chapter(first->tree) && !is_for_board)))
        return open_lesson(app, path);
    return open_games(app, path.filename().string(), std::move(*text));
}

bool open(App& app, const command::OpenFiles& files) {
    const auto request = app.take_file_request(files.paths.empty() ? "" : files.paths.front());
    std::optional<Kind> asked = files.as;
    for (const Kind kind : {Kind::games, Kind::lessons})
        if (request && request->endings == request_for(kind).endings)
            asked = kind;
    std::vector<fs::path> results;
    bool went_well = true;
    for (const fs::path& path : files.paths) {
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            const std::vector<fs::path> inside = files_below(path, {".results"});
            append(results, inside);
            went_well =
                !inside.empty() || app.complain(problem_words({path.string(), {0, say("results.none-here")}}));
            continue;
        }
        if (const Phrase why = why_unreadable(path); !why.empty()) {
            went_well = app.complain(problem_words({path.string(), {0, why}}));
            continue;
        }
        switch (kind_of(path)) {
        case Kind::puzzles: app.begin(import_chore(path, app.store().folder())); break;
        case Kind::results: results.push_back(path); break;
        case Kind::lessons: went_well = open_lesson(app, path) && went_well; break;
        case Kind::games: went_well = open_pgn(app, path, asked) && went_well; break;
        }
    }
    if (!results.empty())
        import_results(app, std::move(results));
    return went_well;
}

} // namespace

bool carry_out(App& app, const FileCommand& command) {
    return dispatch(
        command, [&](command::AskForFile wanted) { return app.request_file(request_for(wanted.kind)); },
        [&](command::CancelFile) { return app.take_file_request("").has_value(); },
        [&](command::FileSaved) {
            const auto request = app.take_file_request("");
            return request && tell_saved(app, *request, request->name);
        },
        [&](const command::SaveFile& wanted) { return save(app, wanted); },
        [&](const command::OpenFiles& files) { return open(app, files); });
}

} // namespace catur

#include "app/files/file_commands.hpp"

#include "app/class/results_chore.hpp"
#include "app/files/backup_files.hpp"
#include "app/files/contents.hpp"
#include "app/files/import_chore.hpp"
#include "app/profiles/class_list.hpp"
#include "base/computer.hpp"
#include "base/dispatch.hpp"
#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "exercises/import.hpp"
#include "exercises/row_reader.hpp"
#include "notation/read_pgn.hpp"

namespace catur {

namespace {

namespace fs = std::filesystem;

Outcome ask_for(FileKind kind) {
    constexpr std::array titles{"practice.import", "classroom.open-games", "own.open",
                                "class.collect",   "backup.restore",       "roll.open"};
    std::vector<std::string> endings = endings_of(kind);
    if (kind == FileKind::lessons)
        append(endings, {".csv", ".tsv", ".epd", ".fen", ".txt"});
    else if (kind == FileKind::puzzles)
        append(endings, {".pgn", ".tsv", ".epd"});
    return {.file_request = FileRequest{
                .title = say(titles[static_cast<std::size_t>(kind)]), .endings = endings, .kind = kind}};
}

Outcome file_failure(const fs::path& path, const Phrase& why) {
    return Outcome::failure(problem_words({path.string(), {0, why}}));
}

Outcome tell_saved(const FileRequest& request, const std::string& file) {
    return Outcome::good_news(
        Phrase::sentences({say("file.saved").with("file", file),
                           request.endings.front() == ".html" ? say("file.print-it") : Phrase()}));
}

Outcome save_file(const command::SaveFile& wanted, const std::optional<FileRequest>& request) {
    if (!request || !request->saves())
        return Outcome::ignored();
    const Phrase fault =
        write_file(wanted.path, request->bytes, wanted.replaces ? IfThere::replace : IfThere::refuse);
    return fault.empty() ? tell_saved(*request, wanted.path.string()) : file_failure(wanted.path, fault);
}

Outcome open_lesson(const fs::path& path, Screen screen, Library& library) {
    const OwnLesson& own = library.own().adopt(path, true, library.course());
    Outcome outcome = Outcome{own.lesson ? Status::done : Status::failed}.telling(notice_about(own));
    if (own.lesson && screen != Screen::classroom)
        outcome.then.push_back(own.game ? Command(command::Show{Screen::play})
                                        : command::StartLesson{own.path.string()});
    else if (own.lesson && own.problems.empty())
        outcome.add(Outcome::good_news(say("own.opened").with("title", own.title)));
    return outcome;
}

Outcome open_chess_text(const fs::path& path, const command::OpenFiles& files, Screen screen) {
    auto text = read_pgn_file(path);
    if (!text)
        return file_failure(path, text.error());
    const ChessText kind = kind_of_text(*text);
    if (kind == ChessText::position)
        return Outcome::running({command::PasteToBoard{std::move(*text)}});
    const bool is_for_board = files.as == FileKind::games || screen == Screen::board || screen == Screen::games;
    const bool is_asked_for = files.as == FileKind::lessons || files.as == FileKind::puzzles;
    const bool has_no_games = has_rows(*text) || (!has_ending(path.string(), {".pgn"}) && !PgnReader(*text).next());
    if (is_asked_for || (kind == ChessText::exercises && (!is_for_board || has_no_games)))
        return Outcome::running(
            {command::PreviewImport{path.stem().string(), std::move(*text), path, {.letters = files.letters}}});
    if (has_no_games)
        return file_failure(path, Import("", std::move(*text), {}).why_nothing());
    return Outcome::running({command::ListGames{path.filename().string(), std::move(*text), files.letters, path}});
}

Outcome import_puzzles(const fs::path& path, Store& store) {
    if (store.has_folder_vanished())
        return file_failure(path, say("store.folder-away"));
    Outcome outcome;
    outcome.chores.push_back(import_chore(path, store.folder()));
    return outcome;
}

Outcome open_class_list(const fs::path& path) {
    auto bytes = read_file(path, ClassTable::most_bytes);
    const auto table = bytes ? read_class_table(*bytes) : bytes.error();
    return table ? Outcome::running({command::PreviewClassList{std::move(*bytes)}})
                 : file_failure(path, table.error());
}

/// A table that was dropped among the teacher's screens, with a heading for names and no position in it.
bool is_class_list(const fs::path& path, Screen screen) {
    if (screen != Screen::profiles && screen != Screen::classroom && !is_about_class(screen))
        return false;
    if (has_ending(path.string(), {".xlsx", ".xls"}))
        return screen != Screen::classroom;
    const auto bytes = has_ending(path.string(), endings_of(FileKind::class_list))
                           ? read_file(path, ClassTable::most_bytes)
                           : Phrase();
    const auto text = bytes ? decode_text(*bytes) : bytes;
    return text && !has_rows(*text) && !ClassTable::guess(*text).headings.empty();
}

/// Whoever is collecting results and picks a photograph should hear that it is no results file.
FileKind kind_for(const fs::path& path, std::optional<FileKind> wanted, Screen screen) {
    const FileKind kind = kind_of(path);
    if (wanted == FileKind::class_list ||
        (!wanted && (kind == FileKind::puzzles || kind == FileKind::games) && is_class_list(path, screen)))
        return FileKind::class_list;
    const bool is_only_a_guess = kind == FileKind::games && !has_ending(path.string(), endings_of(kind));
    return is_only_a_guess && (wanted == FileKind::results || wanted == FileKind::backup) ? *wanted : kind;
}

Outcome open_files(const command::OpenFiles& files, Screen screen, Library& library, Store& store) {
    Outcome outcome;
    std::vector<fs::path> results;
    std::vector<fs::path> folders;
    for (const fs::path& path : files.paths) {
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            folders.push_back(path);
            continue;
        }
        if (const Phrase why = why_unreadable(path); !why.empty()) {
            outcome.add(file_failure(path, why));
            continue;
        }
        switch (kind_for(path, files.as, screen)) {
        case FileKind::class_list: outcome.add(open_class_list(path)); break;
        case FileKind::puzzles:
            outcome.add(is_for_puzzle_import(path) ? import_puzzles(path, store)
                                                   : open_chess_text(path, files, screen));
            break;
        case FileKind::backup: outcome.then.emplace_back(command::RestoreBackup{path}); break;
        case FileKind::results: results.push_back(path); break;
        case FileKind::lessons: outcome.add(open_lesson(path, screen, library)); break;
        case FileKind::games: outcome.add(open_chess_text(path, files, screen)); break;
        }
    }
    if (!results.empty() || !folders.empty())
        outcome.chores.push_back(results_chore(store, results, folders));
    return outcome;
}

} // namespace

void FileRequests::ask(FileRequest request) {
    const auto usual = usual_folders();
    request.folder = last_folder_.empty() && !usual.empty() ? usual.front().path : last_folder_;
    pending_ = std::move(request);
}

std::optional<FileRequest> FileRequests::answer(const fs::path& chosen) {
    if (chosen.has_parent_path())
        last_folder_ = chosen.parent_path();
    return std::exchange(pending_, std::nullopt);
}

Outcome carry_out(const FileCommand& command, FileRequests& requests, Screen screen, Library& library,
                  Store& store) {
    return dispatch(
        command, [&](command::AskForFile wanted) { return ask_for(wanted.kind); },
        [&](const command::RestoreBackup& wanted) { return restore_backup(wanted.file, store); },
        [&](command::CancelFile) { return requests.answer() ? Outcome() : Outcome::ignored(); },
        [&](command::FileSaved) {
            const auto request = requests.answer();
            return request ? tell_saved(*request, request->name) : Outcome::ignored();
        },
        [&](const command::SaveFile& wanted) { return save_file(wanted, requests.answer(wanted.path)); },
        [&](const command::OpenFiles& files) {
            requests.answer(files.paths.empty() ? "" : files.paths.front());
            return open_files(files, screen, library, store);
        });
}

} // namespace catur

#include "app/files/contents.hpp"

#include "base/files.hpp"
#include "base/line_reader.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/folder_backup.hpp"
#include "classroom/results_file.hpp"
#include "exercises/import.hpp"
#include "exercises/row_reader.hpp"
#include "notation/read_pgn.hpp"
#include "practice/puzzle_csv.hpp"

#include <algorithm>
#include <fstream>

namespace catur {

namespace {

std::optional<FileKind> kind_by_name(const std::string& name) {
    for (const FileKind kind : {FileKind::puzzles, FileKind::games, FileKind::lessons, FileKind::backup})
        if (has_ending(name, endings_of(kind)))
            return kind;
    return has_ending(name, {".results"}) ? std::optional(FileKind::results) : std::nullopt;
}

std::optional<FileKind> kind_by_contents(const std::filesystem::path& path) {
    std::string start(database_signature.size(), '\0');
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored))
        std::ifstream(path, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
    if (start == database_signature)
        return FileKind::backup;
    LineReader lines(path);
    for (int read = 0; read < 30; ++read) {
        const std::string line = lower(trim(lines.next().value_or("")));
        if (starts_results(line))
            return FileKind::results;
        if (line.starts_with("lesson:") || line.starts_with("game:"))
            return FileKind::lessons;
        if (line.starts_with("puzzleid"))
            return FileKind::puzzles;
    }
    return std::nullopt;
}

bool has_solution_or_more(std::string_view rows) {
    RowReader reader(rows, english_letters);
    const auto first = reader.next();
    return first && (reader.format() != SourceFormat::lines ||
                     !solution_in(rows.substr(find_fen(rows)->end)).empty() || reader.next());
}

} // namespace

std::vector<std::string> endings_of(FileKind kind) {
    switch (kind) {
    case FileKind::puzzles: return {".csv", ".zst"};
    case FileKind::games: return {".pgn", ".fen"};
    case FileKind::lessons: return {".lesson", ".lesson.txt", ".game", ".pgn"};
    case FileKind::backup: return {std::string(backup_ending), ".sqlite"};
    case FileKind::class_list:
        return {".csv", ".tsv", ".txt", ".xlsx", ".xls"}; // a workbook is told how to be saved
    default: return {};                                   // a chat gives results any ending, or none
    }
}

std::vector<std::string> lesson_folder_endings() {
    return {".lesson", ".game", ".pgn"};
}

FileKind kind_of(const std::filesystem::path& path) {
    const std::optional<FileKind> named = kind_by_name(path.filename().string());
    // A pipe can be read only once.
    if (std::error_code ignored; named && !std::filesystem::is_regular_file(path, ignored))
        return *named;
    const std::optional<FileKind> held = kind_by_contents(path);
    if (held == FileKind::results || held == FileKind::backup)
        return *held;
    return named.value_or(held.value_or(FileKind::games));
}

ChessText kind_of_text(std::string_view text) {
    text = trim(text);
    // One FEN by itself is a board to show, and anything more is a list.
    if (has_rows(text)) {
        const auto fen = find_fen(text.substr(0, text.find('\n')));
        if (!fen || fen->begin > 0 || has_solution_or_more(text))
            return ChessText::exercises;
    }
    const std::string_view first_word = text.substr(0, text.find_first_of(" \t\n"));
    const auto slashes = text.find_first_of("[{") == std::string_view::npos
                             ? std::count(first_word.begin(), first_word.end(), '/')
                             : 0;
    // A date above some games has two.
    const auto first = slashes > 2 ? std::nullopt : PgnReader(text).next();
    if (!first)
        return slashes > 0 ? ChessText::position : ChessText::games;
    return holds_exercises(text) ? ChessText::exercises : ChessText::games;
}

bool is_script_text(std::string_view text) {
    constexpr std::size_t opening = 4096;
    return any_of(split(lower(text.substr(0, opening)), "\n"), [](const std::string& whole) {
        const std::string line = join(split(plain_symbols(whole)), " ");
        const auto begins = [&](std::string_view start) { return line.starts_with(start); };
        return any_of(std::array{"lesson:", "== task", "== page", "== quiz", "== demo", "== lesson", "== puzzles",
                                 "format: "},
                      begins) ||
               (begins("game:") && split(line).size() == 2 && !has_rows(line));
    });
}

bool is_for_puzzle_import(const std::filesystem::path& path) {
    // A pipe can be read only once.
    if (std::error_code ignored;
        !std::filesystem::is_regular_file(path, ignored) || has_ending(path.string(), {".zst"}))
        return true;
    LineReader reader(path);
    std::vector<std::string> lines;
    while (auto line = count_of(lines) < most_lines_above_rows ? reader.next() : std::nullopt)
        lines.push_back(std::move(*line));
    const std::string opening = join(lines, "\n");
    return is_lichess_table(lines) || !reader.fault().empty() ||
           (has_ending(path.string(), {".csv"}) && !has_rows(opening) && !holds_exercises(opening));
}

bool names_a_file(const std::string& argument) {
    std::error_code ignored;
    return argument.find_first_of("./\\") != std::string::npos || std::filesystem::exists(argument, ignored);
}

bool names_a_position(const std::string& argument) {
    std::error_code ignored;
    return !std::filesystem::exists(argument, ignored) &&
           argument.substr(0, argument.find(' ')).find('.') == std::string::npos &&
           kind_of_text(argument) == ChessText::position;
}

} // namespace catur

#include "app/files/contents.hpp"

#include "base/files.hpp"
#include "base/line_reader.hpp"
#include "base/text.hpp"
#include "classroom/results_file.hpp"
#include "classroom/study_lesson.hpp"
#include "notation/read_pgn.hpp"

#include <algorithm>

namespace catur {

std::vector<std::string> endings_of(FileKind kind) {
    switch (kind) {
    case FileKind::puzzles: return {".csv", ".zst"};
    case FileKind::games: return {".pgn", ".fen"};
    case FileKind::lessons: return {".lesson", ".lesson.txt", ".game", ".pgn"};
    default: return {".results"};
    }
}

FileKind kind_of(const std::filesystem::path& path) {
    for (const FileKind kind : {FileKind::puzzles, FileKind::games, FileKind::lessons, FileKind::results})
        if (has_ending(path.filename().string(), endings_of(kind)))
            return kind;
    LineReader lines(path);
    for (int read = 0; read < 30; ++read) {
        const std::string line = lower(trim(lines.next().value_or("")));
        if (line.starts_with(results_signature))
            return FileKind::results;
        if (line.starts_with("lesson:") || line.starts_with("game:"))
            return FileKind::lessons;
        if (line.starts_with("puzzleid"))
            return FileKind::puzzles;
    }
    return FileKind::games;
}

ChessText kind_of_text(std::string_view text) {
    text = trim(text);
    const std::string_view first_word = text.substr(0, text.find_first_of(" \t\n"));
    const auto slashes = text.find_first_of("[{") == std::string_view::npos
                             ? std::count(first_word.begin(), first_word.end(), '/')
                             : 0;
    // A date above some games has two.
    const auto first = slashes > 2 ? std::nullopt : PgnReader(text).next();
    if (!first)
        return slashes > 0 ? ChessText::position : ChessText::games;
    return is_study_chapter(first->tree) ? ChessText::study : ChessText::games;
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

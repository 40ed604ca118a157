#pragma once

#include "app/files/file_request.hpp"

namespace catur {

// The one place that says what a file, a paste or a word of the command line holds.

std::vector<std::string> endings_of(FileKind kind);
/// Of the files that count in the lesson folder.
std::vector<std::string> lesson_folder_endings();

/// Results and backups go by what they hold. The others go by their name, or by their first lines where that was
/// changed or Notepad added ".txt".
FileKind kind_of(const std::filesystem::path& path);

enum class ChessText : std::uint8_t { position, games, exercises };

/// A FEN counts as a position even if it is faulty, so that the fault can be named.
ChessText kind_of_text(std::string_view text);

/// A lesson or a mini-game, as against a file of exercises or games.
bool is_script_text(std::string_view text);

/// Whether it goes to a PuzzleImport: it is in the Lichess format, or is a table with no position in it.
bool is_for_puzzle_import(const std::filesystem::path& path);

/// It is a file, or is written like one.
bool names_a_file(const std::string& argument);
/// A FEN has slashes too, but no dot before its first space.
bool names_a_position(const std::string& argument);

} // namespace catur

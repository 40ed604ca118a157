#pragma once

#include "base/csv.hpp"
#include "base/phrase.hpp"
#include "base/result.hpp"
#include "store/imported_puzzles.hpp"

#include <optional>

namespace catur {

/// Where the columns of a puzzle file are. Rating and themes may be missing.
class PuzzleColumns {
public:
    /// From a header, by its names.
    static std::optional<PuzzleColumns> named_in(std::string_view line);
    /// From a row of a file with no header, by what its cells look like.
    static std::optional<PuzzleColumns> guessed_from(std::string_view line);

    char separator() const { return separator_; }
    /// Whether the row has an even number of moves, with no numbers between them, as Lichess's have. None if it has
    /// no position.
    std::optional<bool> begins_with_opponent(std::string_view line) const;
    /// It has a rating or themes, which a teacher's own table has not.
    bool is_rated() const { return rating_ || themes_; }
    /// Whether the line by itself has a position where a row should.
    bool has_position(std::string_view line) const;
    /// Checks the row's form. Its position and moves are for read_puzzle().
    Result<PuzzleRow, Phrase> read(const Cells& cells) const;

private:
    PuzzleColumns(char separator, std::size_t id, std::size_t fen, std::size_t moves)
        : separator_(separator), id_(id), fen_(fen), moves_(moves) {}

    char separator_;
    std::size_t id_;
    std::size_t fen_;
    std::size_t moves_;
    std::optional<std::size_t> rating_;
    std::optional<std::size_t> themes_;
};

/// Whether a file that begins with these lines is in the Lichess format, where the opponent moves first.
bool is_lichess_table(const std::vector<std::string>& lines);

} // namespace catur

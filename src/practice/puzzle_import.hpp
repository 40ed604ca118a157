#pragma once

#include "base/line_reader.hpp"
#include "practice/puzzle_csv.hpp"

#include <deque>

namespace catur {

/// Reads a file in the Lichess format into the imported puzzles, a slice at a time.
class PuzzleImport {
public:
    /// With no header and no puzzle in this many lines, it is some other file.
    static constexpr int most_opening_lines = 100;
    /// Nor is it worth reading on after this many bad or blank lines in a row.
    static constexpr int most_useless_lines = 100'000;

    struct Counts {
        int imported = 0;
        int already_had = 0;
        int skipped = 0;
    };

    /// With a `title`, the new puzzles become a collection of that name.
    PuzzleImport(const std::filesystem::path& file, std::filesystem::path data_folder, std::string title = {})
        : lines_(file), title_(std::move(title)), folder_(std::move(data_folder)) {}

    /// Reads about a frame's worth of rows, and returns the bad ones.
    std::vector<Problem> advance();
    /// Ends the import, and keeps what has been read.
    void stop();

    bool is_done() const { return is_done_; }
    float share() const { return lines_.share(); }
    const Counts& counts() const { return counts_; }
    /// Why it could not go on to the end of the file; empty if it could.
    const Phrase& fault() const { return fault_; }

private:
    bool look_ahead(std::size_t lines);
    Cells take_row();
    void find_columns();
    std::optional<Phrase> import_row(const Cells& cells);
    void keep();
    void fail(const DatabaseError& error);

    LineReader lines_;
    std::deque<std::string> ahead_;
    int line_ = 0; ///< of the last one taken
    int last_useful_line_ = 0;
    std::optional<PuzzleColumns> columns_;
    std::string title_;
    std::filesystem::path folder_;
    std::optional<ImportedPuzzles> puzzles_;
    Counts counts_;
    int kept_ = 0;
    Phrase fault_;
    bool is_done_ = false;
};

/// The file's name without its endings.
std::string collection_title(const std::filesystem::path& file);

Phrase import_words(const PuzzleImport::Counts& counts);

} // namespace catur

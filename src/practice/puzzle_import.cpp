#include "practice/puzzle_import.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "practice/puzzle.hpp"

namespace catur {
namespace {

constexpr int lines_in_a_slice = 1500;
/// Each commit writes much of the index again, so they are few.
constexpr int rows_in_a_commit = 250'000;

bool is_blank(const Cells& cells) {
    return all_of(cells, [](const std::string& cell) { return cell.empty(); });
}

} // namespace

bool PuzzleImport::look_ahead(std::size_t lines) {
    while (ahead_.size() < lines) {
        auto line = lines_.next();
        if (!line)
            return false;
        ahead_.push_back(std::move(*line));
    }
    return true;
}

Cells PuzzleImport::take_row() {
    // A cell may hold a few line breaks, but a stray quote must not swallow the rows below it.
    constexpr std::size_t most_lines = 10;
    CsvRow row = read_csv_row(ahead_.front(), columns_->separator());
    std::size_t taken = 1;
    std::string text = row.is_open ? ahead_.front() : "";
    for (std::size_t more = 1; row.is_open && more < most_lines && look_ahead(more + 1); ++more) {
        if (columns_->has_position(ahead_[more]))
            break;
        text += '\n' + ahead_[more];
        if (CsvRow longer = read_csv_row(text, columns_->separator()); !longer.is_open) {
            row = std::move(longer);
            taken = more + 1;
        }
    }
    ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(taken));
    line_ += static_cast<int>(taken);
    return std::move(row.cells);
}

void PuzzleImport::find_columns() {
    look_ahead(most_opening_lines);
    std::size_t titles = 0;
    for (; titles < ahead_.size() && !columns_; ++titles)
        columns_ = PuzzleColumns::named_in(ahead_[titles]);
    if (!columns_) {
        for (std::size_t at = 0; at < ahead_.size() && !columns_; ++at)
            columns_ = PuzzleColumns::guessed_from(ahead_[at]);
        // Above the first good row, only what has no position in it is a title.
        titles = 0;
        while (titles < ahead_.size() && std::count(ahead_[titles].begin(), ahead_[titles].end(), '/') < 4)
            ++titles;
    } else if (std::any_of(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(titles),
                           [&](const std::string& line) { return columns_->has_position(line); })) {
        titles = 0; // rows come before the header, as when two files are joined
    }
    if (!columns_ && lines_.fault().empty())
        fault_ = say(ahead_.empty() ? "import.empty" : "import.not-puzzles");
    ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(columns_ ? titles : ahead_.size()));
    line_ = static_cast<int>(titles);
}

std::optional<Phrase> PuzzleImport::import_row(const Cells& cells) {
    auto row = columns_->read(cells);
    if (!row)
        return row.error();
    const auto puzzle = read_puzzle(*row);
    if (!puzzle)
        return puzzle.error();
    row->theme = name(puzzle->theme);
    if (!puzzles_)
        puzzles_.emplace(folder_);
    ++(puzzles_->add(*row) ? counts_.imported : counts_.already_had);
    if (counts_.imported - kept_ >= rows_in_a_commit)
        keep();
    last_useful_line_ = line_;
    return std::nullopt;
}

std::vector<Problem> PuzzleImport::advance() {
    std::vector<Problem> problems;
    if (!columns_ && !is_done_)
        find_columns();
    try {
        for (int rows = 0; rows < lines_in_a_slice && !is_done_; ++rows) {
            if (line_ - last_useful_line_ > most_useless_lines)
                fault_ =
                    say("import.useless").with("count", most_useless_lines).with("line", last_useful_line_ + 1);
            if (!columns_ || !fault_.empty() || !look_ahead(1)) {
                stop();
                break;
            }
            const int line = line_ + 1;
            const Cells cells = take_row();
            auto problem = is_blank(cells) ? std::nullopt : import_row(cells);
            // The header comes again where two files were joined.
            if (problem && !PuzzleColumns::named_in(join(cells, ",")))
                problems.push_back({line, std::move(*problem)});
        }
    } catch (const DatabaseError& error) {
        fail(error);
    }
    counts_.skipped += count_of(problems);
    return problems;
}

void PuzzleImport::keep() {
    if (puzzles_)
        puzzles_->keep();
    kept_ = counts_.imported;
}

void PuzzleImport::stop() {
    is_done_ = true;
    if (fault_.empty() && ahead_.empty())
        fault_ = lines_.fault();
    try {
        if (puzzles_ && counts_.imported > 0 && !title_.empty())
            puzzles_->collect_latest(title_, counts_.imported);
        keep();
    } catch (const DatabaseError& error) {
        fail(error);
    }
    puzzles_.reset();
}

void PuzzleImport::fail(const DatabaseError& error) {
    is_done_ = true;
    puzzles_.reset();
    counts_.imported = kept_;
    fault_ = ImportedPuzzles::recover(folder_, error, "import.cannot-save");
}

std::string collection_title(const std::filesystem::path& file) {
    return (file.extension() == ".zst" ? file.stem() : file).stem().string();
}

Phrase import_words(const PuzzleImport::Counts& counts) {
    return say("import.counts")
        .with("imported", counts.imported)
        .with("had", counts.already_had)
        .with("skipped", counts.skipped);
}

} // namespace catur

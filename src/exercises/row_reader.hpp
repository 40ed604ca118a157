#pragma once

#include "exercises/row.hpp"
#include "exercises/source.hpp"

namespace catur {

/// Of one exercise's line or row, and of its solution.
inline constexpr std::size_t longest_row = std::size_t{64} * 1024;
/// With no position in this many lines, a file is no list of them.
inline constexpr int most_lines_above_rows = 100;

/// Whether the text is a list of FENs in any form, as against PGN.
bool has_rows(std::string_view text);

/// EPD, tables and plain lines, in any mixture: each line with a FEN in it is one exercise.
class RowReader : public SourceReader {
public:
    RowReader(std::string_view text, const Alphabet& alphabet);

    std::optional<Source> next() override;
    float share() const override { return static_cast<float>(at_) / static_cast<float>(text_.size() + 1); }
    SourceFormat format() const override { return format_; }

private:
    bool is_at_end() const { return at_ >= text_.size(); }
    std::string_view peek() const { return text_.substr(at_, text_.find('\n', at_) - at_); }
    bool is_at_fen() const {
        return find_fen(without_links(std::string(peek().substr(0, longest_row)))).has_value();
    }
    std::string take();
    /// False if it is a row of the table, which then lacks its position.
    bool note_other_line(const std::string& line);
    ExerciseText read_table_row(std::string line);
    ExerciseText read_plain_lines(const std::string& line, FenPlace fen);
    Source read(const ExerciseText& text, int line) const;

    std::string_view text_;
    Alphabet alphabet_;
    bool is_lichess_;
    std::size_t at_ = 0;
    int line_ = 0; ///< of the last one taken
    SourceFormat format_ = SourceFormat::lines;
    bool has_read_any_ = false;
    char separator_ = 0;
    Cells header_;
    std::vector<std::string> above_; ///< the last two lines since the exercise before
};

} // namespace catur

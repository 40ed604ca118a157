#include "practice/puzzle_csv.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "practice/theme.hpp"

namespace catur {
namespace {

constexpr std::string_view separators = ",;\t|";
constexpr std::size_t longest_id = 64;
constexpr int highest_rating = 9999;
/// What Lichess gives a puzzle that nobody has tried.
constexpr int unknown_rating = 1500;

template <class Test>
std::optional<std::size_t> column_where(const Cells& cells, Test test) {
    for (std::size_t at = 0; at < cells.size(); ++at)
        if (test(cells[at], at))
            return at;
    return std::nullopt;
}

bool looks_like_fen(const std::string& cell) {
    return std::count(cell.begin(), cell.end(), '/') == 7;
}

bool looks_like_moves(const std::string& cell) {
    const std::vector<std::string> words = split(cell);
    return words.size() >= 2 && all_of(words, [](const std::string& word) {
               return word.size() >= 4 && Square::named(word.substr(0, 2)) && Square::named(word.substr(2, 2));
           });
}

/// Every Lichess puzzle is tagged with its length.
bool looks_like_themes(const std::string& cell) {
    return theme_of_tags(cell) != Theme::mixed || any_of(split(lower(cell)), [](const std::string& word) {
               return word == "onemove" || word == "short" || word == "long" || word == "verylong";
           });
}

/// A spreadsheet may write 1798 as 1798.0 or 1798,00.
std::optional<int> read_rating(std::string_view cell) {
    // Or as 1.798E+03, if that leaves out no digit.
    if (const std::size_t mark = lower(cell).find("e+"); mark != std::string::npos) {
        const std::string digits = join(split(cell.substr(0, mark), ".,"), "");
        const auto exponent = whole_number(cell.substr(mark + 2));
        return exponent && *exponent < count_of(digits) && std::min(cell.find_first_of(".,"), mark) == 1
                   ? whole_number(digits.substr(0, *exponent + 1))
                   : std::nullopt;
    }
    const std::size_t point = cell.find_first_of(".,");
    if (point != std::string_view::npos && cell.size() - point == 4) // or as 1.798
        return whole_number(std::string(cell.substr(0, point)) + std::string(cell.substr(point + 1)));
    return whole_number(cell.substr(0, point));
}

} // namespace

std::optional<PuzzleColumns> PuzzleColumns::named_in(std::string_view line) {
    for (const char separator : separators) {
        const Cells cells = read_csv_row(line, separator).cells;
        const auto column = [&](std::string_view name) {
            return column_where(cells, [&](const std::string& cell, std::size_t) {
                return join(split(lower(plain_symbols(cell)), " _-"), "") == name;
            });
        };
        const auto id = column("puzzleid") ? column("puzzleid") : column("id");
        const auto fen = column("fen");
        const auto moves = column("moves");
        if (!id || !fen || !moves)
            continue;
        PuzzleColumns columns(separator, *id, *fen, *moves);
        columns.rating_ = column("rating");
        columns.themes_ = column("themes");
        return columns;
    }
    return std::nullopt;
}

std::optional<PuzzleColumns> PuzzleColumns::guessed_from(std::string_view line) {
    for (const char separator : separators) {
        const Cells cells = read_csv_row(line, separator).cells;
        const auto fen =
            column_where(cells, [](const std::string& cell, std::size_t) { return looks_like_fen(cell); });
        const auto moves =
            column_where(cells, [](const std::string& cell, std::size_t) { return looks_like_moves(cell); });
        // A Lichess id has five characters, which no rating has.
        auto id = column_where(cells, [](const std::string& cell, std::size_t) {
            return cell.size() == 5 && !looks_like_themes(cell);
        });
        if (fen == 1 && moves == 2)
            id = 0;
        if (!fen || !moves || !id)
            continue;
        PuzzleColumns columns(separator, *id, *fen, *moves);
        columns.rating_ = column_where(cells, [&](const std::string& cell, std::size_t at) {
            const int rating = read_rating(cell).value_or(0);
            return at != id && rating > 100 && rating < 4000;
        });
        columns.themes_ =
            column_where(cells, [](const std::string& cell, std::size_t) { return looks_like_themes(cell); });
        return columns;
    }
    return std::nullopt;
}

Result<PuzzleRow, Phrase> PuzzleColumns::read(const Cells& cells) const {
    if (const std::size_t needed = std::max({id_, fen_, moves_}) + 1; cells.size() < needed)
        return say("import.few-cells").with("count", count_of(cells)).with("needed", static_cast<int>(needed));
    const auto cell = [&](std::optional<std::size_t> column) {
        return column && *column < cells.size() ? std::string_view(cells[*column]) : std::string_view();
    };
    if (cells[id_].empty() || cells[id_].size() > longest_id)
        return say("import.bad-id").with("most", static_cast<int>(longest_id));
    const auto rating = cell(rating_).empty() ? unknown_rating : read_rating(cell(rating_));
    if (!rating || *rating > highest_rating)
        return say("import.bad-rating").with("text", excerpt(cell(rating_))).with("most", highest_rating);
    return PuzzleRow{cells[id_], cells[fen_], plain_spaces(cells[moves_]), *rating,
                     std::string(name(theme_of_tags(cell(themes_))))};
}

std::optional<bool> PuzzleColumns::begins_with_opponent(std::string_view line) const {
    if (!has_position(line))
        return std::nullopt;
    const Cells cells = read_csv_row(line, separator_).cells;
    const std::string moves = moves_ < cells.size() ? plain_spaces(cells[moves_]) : "";
    return !moves.empty() && split(moves).size() % 2 == 0 && !contains(moves, '.');
}

bool PuzzleColumns::has_position(std::string_view line) const {
    const Cells cells = read_csv_row(line, separator_).cells;
    return fen_ < cells.size() && looks_like_fen(cells[fen_]);
}

bool is_lichess_table(const std::vector<std::string>& lines) {
    std::optional<PuzzleColumns> columns;
    for (const std::string& line : lines)
        columns = columns ? columns : PuzzleColumns::named_in(line);
    if (columns && columns->is_rated() &&
        any_of(lines, [](const std::string& line) { return lower(line).find("puzzleid") != std::string::npos; }))
        return true;
    // A solution begins with the learner's move.
    const auto heads_solutions = [](const std::string& line) {
        const std::vector<std::string> words = split(lower(line), ",;\t|\" ");
        return contains(words, "fen") && any_of(split("solution answer solusi jawaban kunci"),
                                                [&](const std::string& word) { return contains(words, word); });
    };
    if (!columns && any_of(lines, heads_solutions))
        return false;
    for (const std::string& line : lines)
        columns = columns ? columns : PuzzleColumns::guessed_from(line);
    int lead = 0;
    for (const std::string& line : lines)
        if (const auto is_even = columns ? columns->begins_with_opponent(line) : std::nullopt)
            lead += *is_even ? 1 : -1;
    return columns && lead >= 0;
}

} // namespace catur

#include "exercises/row.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/letters.hpp"
#include "notation/read_move.hpp"

namespace catur {
namespace {

constexpr std::string_view fen_signs = "12345678/pnbrqkPNBRQK";

bool is_in_word(char sign) {
    return is_small(small(sign)) || (sign >= '0' && sign <= '9') || sign == '/';
}

bool is_placement(std::string_view word) {
    const auto strays =
        std::count_if(word.begin(), word.end(), [](char sign) { return !contains(fen_signs, sign); });
    const auto slashes = std::count(word.begin(), word.end(), '/');
    return word.size() >= 11 && word.front() != '/' && strays <= (slashes >= 5 ? 2 : 0) && slashes >= 3;
}

bool is_fen_field(std::string_view word, int number) {
    const std::string plain = plain_symbols(word);
    switch (number) {
    case 1: return lower(plain) == "w" || lower(plain) == "b";
    case 2: return plain.find_first_not_of("KQkq-") == std::string::npos;
    case 3: return plain == "-" || Square::named(plain);
    default: return whole_number(plain).has_value();
    }
}

bool is_written_like_a_move(const std::string& word) {
    // "A2" is an exercise's label.
    if (word.size() == 2 && !is_small(word[0]) && Square::named(word))
        return false;
    // A figurine stands for a letter.
    std::string move = word.substr(0, word.find('/'));
    std::erase_if(move, [](char sign) { return static_cast<unsigned char>(sign) >= 0x80; });
    return any_of(letter_codes(), [&](const std::string& code) {
        const auto attempt = read_move(Position::start(), move, alphabet_of(code));
        return attempt || attempt.error().kind != Misreading::Kind::not_a_move;
    });
}

using Part = std::string ExerciseText::*;

/// Null for a heading that we do not know.
Part part_headed(const std::string& heading) {
    static constexpr std::array<std::pair<Part, std::string_view>, 7> headings{{
        {&ExerciseText::fen, "fen epd position posisi diagram"},
        {&ExerciseText::solution, "solution moves move answer bestmove line pgn solusi jawaban langkah kunci"},
        {&ExerciseText::id, "id puzzleid no nr number nomor #"},
        {&ExerciseText::title, "title name judul nama"},
        {&ExerciseText::words, "comment question description text task komentar pertanyaan keterangan soal"},
        {&ExerciseText::afterword, "explanation note notes why penjelasan pembahasan catatan"},
        {&ExerciseText::hint, "hint petunjuk"},
    }};
    const std::string bare = join(split(lower(plain_symbols(heading)), " _-."), "");
    const auto* found = first_where(headings, [&](const auto& each) { return contains(split(each.second), bare); });
    return found != nullptr ? found->first : nullptr;
}

/// "w" or "b", if the cell only says who moves; otherwise nothing.
std::string turn_in(const std::string& cell) {
    std::vector<std::string> words = split(lower(cell), " .");
    std::erase_if(
        words, [](const std::string& word) { return contains(split("to move play moves giliran jalan"), word); });
    if (words.size() == 1 && contains(split("white putih w"), words[0]))
        return "w";
    return words.size() == 1 && contains(split("black hitam b"), words[0]) ? "b" : "";
}

/// The solution may have a move in each cell. Returns the cells that are no part of it.
Cells take_solution(const Cells& cells, std::size_t fen, std::string& solution) {
    const auto is_solution = [](const std::string& cell) { return !solution_in(cell).empty(); };
    const auto after = cells.begin() + static_cast<std::ptrdiff_t>(fen) + 1;
    auto first = std::find_if(after, cells.end(), is_solution);
    // "a1" before the FEN is an id sooner than a move, and so is tried last.
    first = first != cells.end() ? first : std::find_if(cells.begin(), after - 1, is_solution);
    const auto last = first == after - 1 ? first : std::find_if_not(first, cells.end(), is_solution);
    Cells others;
    for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
        if (cell >= first && cell < last)
            solution += solution_in(*cell) + " ";
        else if (cell != after - 1 && !cell->empty() && turn_in(*cell).empty())
            others.push_back(*cell);
    }
    return others;
}

void read_by_look(const Cells& cells, std::size_t fen, ExerciseText& text) {
    for (const std::string& cell : take_solution(cells, fen, text.solution)) {
        const bool is_id = !contains(cell, ' ') && cell.find_first_of("0123456789") != std::string::npos;
        std::string& part = is_id ? text.id : (text.title.empty() ? text.title : text.words);
        if (part.empty())
            part = cell;
    }
}

void read_operation(const std::string& operation, ExerciseText& text) {
    const std::size_t gap = std::min(operation.find(' '), operation.size());
    const std::string code = lower(operation.substr(0, gap));
    const std::string value = join(split(trim(operation.substr(gap)), "\""), "");
    if (code == "bm")
        text.as_good = split(value, " ,");
    else if (code == "pv" || code == "sm")
        text.solution = value;
    else if (code == "am")
        text.has_move_to_avoid = true;
    else if (code == "dm")
        text.mate_in = whole_number(value).value_or(0);
    else if (code == "id")
        text.title = text.id = value;
    else if (code == "c0")
        text.words = value;
}

} // namespace

std::optional<FenPlace> find_fen(std::string_view line) {
    FenPlace place;
    while (!is_placement(line.substr(place.begin, place.end - place.begin))) {
        const std::size_t slash = line.find('/', place.end);
        if (slash == std::string_view::npos)
            return std::nullopt;
        for (place = {slash, slash}; place.begin > 0 && is_in_word(line[place.begin - 1]);)
            --place.begin;
        while (place.end < line.size() && is_in_word(line[place.end]))
            ++place.end;
    }
    for (int field = 1; field < 6; ++field) {
        const std::size_t begin = std::min(line.find_first_not_of(' ', place.end), line.size());
        const std::size_t end = std::min(line.find_first_of(" ,;\t|\"]", begin), line.size());
        if (begin == place.end || begin == end || !is_fen_field(line.substr(begin, end - begin), field))
            break;
        place.end = end;
    }
    return place;
}

std::string without_links(std::string line) {
    for (const std::string_view page :
         {"lichess.org/editor/", "lichess.org/analysis/standard/", "lichess.org/analysis/"}) {
        const std::size_t at = line.find(page);
        if (at == std::string::npos)
            continue;
        const std::size_t begin = line.find_last_of(" ,;\t|\"", at) + 1;
        const std::size_t end = std::min(line.find_first_of(" ,;\t|\"", at), line.size());
        const std::string address = line.substr(at + page.size(), end - at - page.size());
        return line.replace(begin, end - begin, join(split(address.substr(0, address.find('?')), "_"), " "));
    }
    return line;
}

std::string solution_in(std::string_view text) {
    constexpr std::size_t longest_label = 20;
    const auto begins_with_move = [](std::string_view line) {
        const std::vector<std::string> words =
            split_moves(line.substr(0, std::min<std::size_t>(line.find_first_of("({"), 40)));
        const std::string* first = first_where(words, [](const std::string& word) {
            return word.find_first_not_of(".123456789") != std::string::npos;
        });
        return first != nullptr && is_written_like_a_move(*first);
    };
    text = trim(text);
    if (const std::size_t colon = text.find(": "); colon < longest_label && !begins_with_move(text))
        text = trim(text.substr(colon + 1));
    text = trim(text.substr(std::min(text.find_first_not_of("-=>: "), text.size())));
    if ((text.starts_with('[') && text.ends_with(']')) || (text.starts_with('(') && text.ends_with(')')))
        text = trim(text.substr(1, text.size() - 2));
    return begins_with_move(text) ? std::string(text) : "";
}

std::optional<ExerciseText> read_epd(std::string_view line, FenPlace fen) {
    const std::string_view rest = trim(line.substr(std::min(line.find_first_not_of("; \t", fen.end), line.size())));
    constexpr std::array<std::string_view, 12> codes{"bm", "am", "dm",  "id",  "pv",   "sm",
                                                     "c0", "ce", "acd", "acn", "hmvc", "fmvn"};
    if (!contains(rest, ' ') || !contains(codes, lower(rest.substr(0, rest.find(' ')))))
        return std::nullopt;
    ExerciseText text{.fen = std::string(line.substr(fen.begin, fen.end - fen.begin))};
    std::string operation;
    bool is_quoted = false;
    for (const char sign : std::string(rest) + ";") {
        is_quoted = is_quoted != (sign == '"');
        if (sign == ';' && !is_quoted)
            read_operation(std::string(trim(std::exchange(operation, {}))), text);
        else
            operation += sign;
    }
    if (text.solution.empty() && !text.as_good.empty())
        text.solution = text.as_good.front();
    return text;
}

char separator_at(std::string_view line, FenPlace fen) {
    const std::size_t after = line.find_first_not_of(" \"", fen.end);
    const std::size_t before = line.substr(0, fen.begin).find_last_not_of(" \"");
    for (const std::size_t at : {after, before})
        if (at != std::string_view::npos && contains(std::string_view(",;\t|"), line[at]))
            return line[at];
    return 0;
}

bool is_header(const Cells& cells) {
    return cells.size() > 1 &&
           any_of(cells, [](const std::string& cell) { return part_headed(cell) == &ExerciseText::fen; });
}

ExerciseText read_cells(const Cells& cells, const Cells& header) {
    ExerciseText text;
    std::size_t fen = 0;
    while (fen + 1 < cells.size() && !find_fen(cells[fen]))
        ++fen;
    // A row with a comma too many no longer fits its headings.
    const bool fits =
        fen < header.size() && part_headed(header[fen]) == &ExerciseText::fen &&
        any_of(header, [](const std::string& cell) { return part_headed(cell) == &ExerciseText::solution; });
    for (std::size_t at = 0; fits && at < cells.size(); ++at) {
        const Part part = part_headed(header[std::min(at, header.size() - 1)]);
        if (!turn_in(cells[at]).empty() && part != &ExerciseText::id && part != &ExerciseText::title)
            continue;
        if (part == &ExerciseText::solution && at >= header.size())
            text.solution += " " + cells[at];
        else if (part != nullptr && (text.*part).empty())
            text.*part = cells[at];
    }
    if (!fits)
        read_by_look(cells, fen, text);
    text.fen = cells[fen];
    for (const std::string& cell : cells)
        if (!contains(text.fen, ' ') && !turn_in(cell).empty())
            text.fen += " " + turn_in(cell);
    return text;
}

} // namespace catur

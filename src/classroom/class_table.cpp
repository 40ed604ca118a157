#include "classroom/class_table.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <optional>

namespace catur {
namespace {

using Use = ClassTable::Use;
using Words = std::vector<std::string>;

bool has_digit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

Words words_in(const std::string& cell) {
    return split(lower(cell), " .,:;/_-()*\n");
}

/// "12. Sari", "3) Budi" and "• Ayu" without what stands before the name. A class, such as 4B, stays whole.
std::string without_bullet(const std::string& cell) {
    std::u32string points = code_points(cell);
    const std::size_t start = points.find_first_not_of(U"0123456789.)-–•* ");
    if (start != std::u32string::npos && start > 0 && points[start - 1] >= U'0' && points[start - 1] <= U'9')
        return cell;
    return to_utf8(points.erase(0, start));
}

/// Without the tick, the emoji or the "(L)" and "- P" for boy and girl that a list from a chat has after it.
std::string bare_name(const std::string& cell) {
    std::u32string points = code_points(without_bullet(cell));
    const auto is_picture = [](char32_t point) {
        return (point >= 0x2600 && point < 0x2800) || point == 0xFE0F || (point >= 0x1F000 && point < 0x20000);
    };
    while (!points.empty() && (points.back() == U' ' || is_picture(points.back())))
        points.pop_back();
    std::string name = to_utf8(points);
    for (const std::string_view ending : {" (L)", " (P)", " - L", " - P"})
        if (name.ends_with(ending))
            name.resize(name.size() - ending.size());
    return name;
}

/// What a column is for, going by its heading. "Nama Sekolah" and "Parent's name" are for nothing.
Use use_of_heading(const std::string& cell) {
    static const Words fillers{"no", "lengkap", "peserta", "didik", "anak", "full", "of", "s", "saat", "ini"};
    static const Words people{"siswa",  "siswi",   "murid",   "pd",       "pupil",
                              "pupils", "pupil's", "student", "students", "student's"};
    Words words = cell.size() < 40 ? words_in(cell) : Words();
    // "Didik" alone is a boy's name.
    const bool names_pupil =
        any_of(words, [](const std::string& word) { return contains(people, word) || word == "peserta"; });
    std::erase_if(words, [](const std::string& word) { return contains(fillers, word) || contains(people, word); });
    const std::string rest = join(words, " ");
    if (contains(Words{"nama", "name", "names", "first name", "firstname", "given name", "forename", "nama depan"},
                 rest) ||
        (rest.empty() && names_pupil && !contains(words_in(cell), "no")))
        return Use::name;
    if (contains(Words{"last name", "lastname", "surname", "family name", "nama belakang"}, rest))
        return Use::surname;
    return contains(Words{"kelas", "kls", "rombel", "nama rombel", "nama kelas", "rombongan belajar",
                          "tingkat rombel", "class", "class name", "grade", "form", "homeroom"},
                    rest)
               ? Use::school_class
               : Use::none;
}

bool is_headings(const Cells& cells) {
    const auto name = std::find_if(cells.begin(), cells.end(),
                                   [](const std::string& cell) { return use_of_heading(cell) == Use::name; });
    // "Nama : Ibu Sri" above a list is a label.
    return name != cells.end() && !has_digit(cells.front().substr(0, 1)) &&
           (name + 1 == cells.end() || !(name + 1)->starts_with(':'));
}

/// "4B", "IV A" or "Kelas 4". A number alone may as well be an age.
bool looks_like_class(const std::string& cell) {
    const Words words = words_in(cell);
    if (words.empty() || cell.size() > 12)
        return false;
    const std::string& first = words.front();
    const bool is_roman = first.find_first_not_of("ivx") == std::string::npos;
    return (words.size() > 1 && (first == "kelas" || first == "class" || is_roman)) ||
           (cell.size() <= 4 && has_digit(first.substr(0, 1)) && words.back().back() >= 'a' &&
            words.back().back() <= 'z');
}

bool looks_like_name(const std::string& cell) {
    const std::string bare = without_bullet(cell);
    return code_points(bare).size() > 1 && !has_digit(bare.substr(0, 1)) && !looks_like_class(cell);
}

/// A comma may be part of a name, unless a number stands beside it.
bool has_comma_columns(const Cells& cells) {
    return cells.size() == 1 || any_of(cells, [](const std::string& cell) {
               return (has_digit(cell) && cell.size() <= 10) || use_of_heading(cell) != Use::none;
           });
}

char separator_of(std::string_view text) {
    // A list with commas between its columns may have one of these in an address.
    const auto count = [&](char letter) { return std::count(text.begin(), text.end(), letter); };
    for (const char separator : {'\t', ';'})
        if (count(separator) > 0 && (count(',') == 0 || 2 * count(separator) >= count('\n')))
            return separator;
    return ',';
}

std::vector<ClassTable::Line> lines_of(std::string_view text) {
    constexpr std::size_t most_lines_in_a_cell = 10;
    const char separator = separator_of(text);
    Words texts = split(text, "\r\n");
    if (texts.size() == 1 && !has_digit(texts[0]) && !is_headings(read_csv_row(texts[0], separator).cells))
        texts = split(texts[0], ",;\t");
    std::vector<ClassTable::Line> lines;
    bool has_columns =
        separator != ',' ||
        (texts.size() > 2 && all_of(texts, [](const std::string& line) { return contains(line, ','); }));
    for (std::size_t at = 0; at < texts.size() && lines.size() <= ClassTable::most_lines; ++at) {
        CsvRow row = read_csv_row(texts[at], separator);
        // An address in quotes may run over several lines. A quote that never closes takes only its own.
        std::string longer = texts[at];
        for (std::size_t end = at + 1; row.is_open && end < std::min(at + most_lines_in_a_cell, texts.size());
             ++end) {
            if (CsvRow whole = read_csv_row(longer += " " + texts[end], separator); !whole.is_open) {
                row = std::move(whole);
                at = end;
            }
        }
        has_columns = has_columns || (row.cells.size() > 1 && is_headings(row.cells));
        Cells cells = has_columns || has_comma_columns(row.cells) ? std::move(row.cells) : Cells{texts[at]};
        cells.resize(std::min(cells.size(), ClassTable::most_columns));
        for (std::string& cell : cells)
            cell = tidy_name(cell);
        while (!cells.empty() && cells.back().empty())
            cells.pop_back();
        if (!cells.empty())
            lines.push_back({std::move(cells)});
    }
    return lines;
}

/// The "4B" of "Kelas: 4B" or "Daftar siswa kelas 4B".
std::string class_in_title(const Cells& cells) {
    const Words words = split(join(cells, " "), " :");
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        const std::string& next = words[at + 1];
        const bool is_number = has_digit(next) || next.find_first_not_of("IVX") == std::string::npos;
        if (!contains(Words{"kelas", "class", "rombel"}, lower(words[at])) || !is_number)
            continue;
        return at + 2 < words.size() && words[at + 2].size() == 1 && words[at + 2] >= "A"
                   ? next + " " + words[at + 2]
                   : next;
    }
    return {};
}

/// Whether the headings begin again after so many, as they do where a second list stands beside the first.
bool repeats_after(const Cells& headings, std::size_t period) {
    for (std::size_t at = 0; at < period; ++at)
        if (headings[at] != (at + period < headings.size() ? headings[at + period] : ""))
            return false;
    return true;
}

void read_headings(ClassTable& table) {
    std::optional<std::size_t> first_name;
    for (std::size_t at = 0; at < table.headings.size(); ++at) {
        table.columns[at] = use_of_heading(table.headings[at]);
        if (table.columns[at] != Use::name)
            continue;
        first_name = first_name.value_or(at);
        // Any other name is a parent's.
        if (table.headings[at] != table.headings[*first_name] || !repeats_after(table.headings, at - *first_name))
            table.columns[at] = Use::none;
    }
}

/// The name is in the first column that is mostly words.
void guess_columns(ClassTable& table) {
    const auto count = [&](std::size_t column, bool (*fits)(const std::string&)) {
        return std::count_if(table.lines.begin(), table.lines.end(), [&](const ClassTable::Line& line) {
            return column < line.cells.size() && fits(line.cells[column]);
        });
    };
    std::size_t names = 0;
    for (std::size_t column = 1; column < table.columns.size(); ++column)
        if (count(column, looks_like_name) > 2 * count(names, looks_like_name))
            names = column;
    table.columns[names] = Use::name;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (column != names && 2 * count(column, looks_like_class) >= count(names, looks_like_name) &&
            count(column, looks_like_class) > 0) {
            table.columns[column] = Use::school_class;
            return;
        }
    }
}

bool is_numbered(const ClassTable::Line& line) {
    return has_digit(line.cells.front().substr(0, 1));
}

/// A title, a total or a signature.
bool is_about_the_list(const std::string& cell) {
    static const Words openings{"daftar", "kelas",      "class",  "jumlah",
                                "total",  "mengetahui", "kepala", "keterangan"};
    const Words words = words_in(cell);
    return (!words.empty() && contains(openings, words.front())) || use_of_heading(cell) != Use::none;
}

/// The nearest with that use to the name at `column`, on the side where the first list has it.
std::string cell_beside(const ClassTable& table, const Cells& cells, std::size_t column, Use use) {
    const auto cell = [&](std::size_t at) { return at < cells.size() ? cells[at] : ""; };
    const auto first = [&](Use wanted) { return std::find(table.columns.begin(), table.columns.end(), wanted); };
    if (first(use) > first(Use::name))
        for (std::size_t at = column + 1; at < table.columns.size(); ++at)
            if (table.columns[at] == use)
                return cell(at);
    for (std::size_t at = column; at-- > 0;)
        if (table.columns[at] == use)
            return cell(at);
    return {};
}

/// One list may have the year and the group apart, as "4" and "B" or "4B".
std::string class_of_name(const ClassTable& table, const Cells& cells, std::size_t column) {
    if (std::count(table.columns.begin(), table.columns.end(), Use::name) > 1)
        return cell_beside(table, cells, column, Use::school_class);
    std::string whole;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const std::string& part = cells[at];
        if (table.columns[at] != Use::school_class || whole.find(part) != std::string::npos)
            continue;
        if (part.find(whole) != std::string::npos)
            whole = part;
        else
            whole += part.size() > 1 ? " " + part : part;
    }
    return whole;
}

} // namespace

ClassTable ClassTable::guess(std::string_view text) {
    ClassTable table{lines_of(text)};
    for (const Line& line : table.lines)
        table.columns.resize(std::max(table.columns.size(), line.cells.size()));
    if (const Line* headed = first_where(table.lines, [](const Line& line) { return is_headings(line.cells); })) {
        table.headings = headed->cells;
        read_headings(table);
    } else if (!table.lines.empty()) {
        guess_columns(table);
    }
    table.guess_lines();
    return table;
}

void ClassTable::guess_lines() {
    const auto has_name = [&](const Line& line) {
        bool found = false;
        for (std::size_t at = 0; at < line.cells.size(); ++at)
            found = found || (columns[at] == Use::name && !without_bullet(line.cells[at]).empty() &&
                              !is_about_the_list(line.cells[at]));
        return found;
    };
    bool is_below_headings = headings.empty();
    for (Line& line : lines) {
        line.is_pupil = is_below_headings && has_name(line) && line.cells != headings;
        is_below_headings = is_below_headings || line.cells == headings;
    }
    // In a numbered list, what stands above the first number or below the last is not a pupil.
    const auto counts = [](const Line& line) { return line.is_pupil && is_numbered(line); };
    if (std::count_if(lines.begin(), lines.end(), counts) >= 2) {
        const auto drop = [](Line& line) { line.is_pupil = false; };
        std::for_each(lines.begin(), std::find_if(lines.begin(), lines.end(), counts), drop);
        std::for_each(lines.rbegin(), std::find_if(lines.rbegin(), lines.rend(), counts), drop);
    }
    std::string titled;
    for (Line& line : lines) {
        if (const std::string found = line.is_pupil ? "" : class_in_title(line.cells); !found.empty())
            titled = found;
        line.titled_class = titled;
    }
}

std::vector<Profile> ClassTable::pupils() const {
    std::vector<Profile> found;
    for (const Line& line : lines) {
        for (std::size_t at = 0; line.is_pupil && at < line.cells.size(); ++at) {
            const std::string name = columns[at] == Use::name ? bare_name(line.cells[at]) : "";
            if (name.empty())
                continue;
            std::string own_class = class_of_name(*this, line.cells, at);
            if (own_class.empty())
                own_class = school_class.empty() ? line.titled_class : school_class;
            found.push_back({"", tidy_name(name + " " + cell_beside(*this, line.cells, at, Use::surname)),
                             tidy_name(own_class)});
        }
    }
    return found;
}

} // namespace catur

#include "classroom/class_table.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/class_cells.hpp"

#include <algorithm>
#include <optional>

namespace catur {
namespace {

using Use = ClassTable::Use;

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
    std::vector<std::string> texts = split(text, "\r\n");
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

#include "base/csv.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace catur {
namespace {

/// Reads on from the opening quote at `at`. False if it never closes.
bool read_quoted(std::string_view text, std::size_t& at, std::string& cell) {
    do {
        const std::size_t close = text.find('"', at + 1);
        cell += text.substr(at + 1, close - at - 1);
        if (close == std::string_view::npos) {
            at = text.size();
            return false;
        }
        at = close + 1;
        if (text.substr(at).starts_with('"'))
            cell += '"';
    } while (text.substr(at).starts_with('"'));
    return true;
}

std::string written(std::string cell) {
    if (!is_plain_ascii(cell)) {
        std::u32string points = code_points(cell);
        std::erase_if(points, [](char32_t point) { return is_control(point) && point != U'\n'; });
        cell = to_utf8(points);
    }
    if (const std::string_view start = trim(cell); !start.empty() && start.find_first_of("=+-@") == 0)
        cell.insert(cell.begin(), '\'');
    // Semicolons too, which an Indonesian spreadsheet splits at.
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos)
        return cell;
    std::string quoted = "\"";
    for (const char letter : cell)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

} // namespace

CsvRow read_csv_row(std::string_view text, char separator) {
    CsvRow row;
    for (std::size_t at = 0; at <= text.size();) {
        std::string& cell = row.cells.emplace_back();
        at = std::min(text.find_first_not_of(' ', at), text.size());
        if (text.substr(at).starts_with('"'))
            row.is_open = !read_quoted(text, at, cell);
        const std::size_t end = std::min(text.find(separator, at), text.size());
        cell += trim(text.substr(at, end - at));
        at = end + 1;
    }
    return row;
}

std::string write_csv_row(const Cells& cells) {
    Cells safe(cells.size());
    std::transform(cells.begin(), cells.end(), safe.begin(), written);
    return join(safe, ",") + "\r\n";
}

} // namespace catur

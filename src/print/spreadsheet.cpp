#include "print/spreadsheet.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

#include <xlsxwriter.h>

#include <algorithm>
#include <filesystem>
#include <random>

namespace catur {
namespace {

/// In letters.
std::size_t column_width(const Spreadsheet& table, std::size_t column) {
    std::size_t width = std::clamp<std::size_t>(table.headings[column].size() / 2, 10, 24);
    for (const std::vector<Spreadsheet::Cell>& cells : table.rows)
        if (const auto* text = std::get_if<std::string>(&cells.at(column)))
            width = std::clamp<std::size_t>(code_points(*text).size(), width, 60);
    return width;
}

lxw_format* cell_format(lxw_workbook* book, std::uint8_t alignment) {
    lxw_format* format = workbook_add_format(book);
    format_set_text_wrap(format);
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    format_set_align(format, alignment);
    format_set_bottom(format, LXW_BORDER_HAIR);
    return format;
}

void add_sheet(lxw_workbook* book, const Spreadsheet& table) {
    constexpr std::uint8_t a4_paper = 9;
    lxw_worksheet* sheet = workbook_add_worksheet(book, table.name.c_str());
    lxw_format* words = cell_format(book, LXW_ALIGN_LEFT);
    lxw_format* figures = cell_format(book, LXW_ALIGN_CENTER);
    lxw_format* heading = cell_format(book, LXW_ALIGN_CENTER);
    format_set_bold(heading);
    format_set_bg_color(heading, 0xE4DCCB);
    worksheet_freeze_panes(sheet, 1, 1);
    worksheet_set_paper(sheet, a4_paper);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
    std::vector<std::size_t> lines(table.rows.size() + 1, 1);
    for (std::size_t at = 0; at < table.headings.size(); ++at) {
        const auto column = static_cast<lxw_col_t>(at);
        const std::size_t width = column_width(table, at);
        const auto write = [&](lxw_row_t row, const std::string& text, lxw_format* format) {
            worksheet_write_string(sheet, row, column, text.c_str(), format);
            lines[row] = std::max(lines[row], (code_points(text).size() + width - 1) / width);
        };
        worksheet_set_column(sheet, column, column, static_cast<double>(width + 4), nullptr);
        write(0, table.headings[at], heading);
        for (lxw_row_t row = 1; row < lines.size(); ++row) {
            const Spreadsheet::Cell& cell = table.rows[row - 1][at];
            if (const auto* number = std::get_if<int>(&cell))
                worksheet_write_number(sheet, row, column, *number, figures);
            else
                write(row, std::holds_alternative<std::string>(cell) ? std::get<std::string>(cell) : "", words);
        }
    }
    // LibreOffice does not make room for wrapped words by itself.
    for (lxw_row_t row = 0; row < lines.size(); ++row)
        worksheet_set_row(sheet, row, 15 * static_cast<double>(lines[row]) + 2, nullptr);
}

bool write_workbook(const char* file, const std::vector<Spreadsheet>& sheets) {
    std::string scratch = ".";
    lxw_workbook_options options{.tmpdir = scratch.data()};
    lxw_workbook* book = workbook_new_opt(file, &options);
    for (const Spreadsheet& sheet : sheets)
        add_sheet(book, sheet);
    return workbook_close(book) == LXW_NO_ERROR;
}

} // namespace

Result<std::string, Phrase> xlsx_file(const std::vector<Spreadsheet>& sheets) {
    // The library writes only to files. A folder of our own keeps the marks from the computer's other users.
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path folder = fs::temp_directory_path(error) / ("catur-" + std::to_string(std::random_device()()));
    if (error || !fs::create_directory(folder, error))
        return say("marks.no-scratch");
    fs::permissions(folder, fs::perms::owner_all, error);

    // On Windows it cannot spell every folder's name, so it works from inside this one.
    const fs::path before = fs::current_path(error);
    fs::current_path(folder, error);
    const bool is_written = !error && write_workbook("marks", sheets);
    fs::current_path(before, error);
    auto bytes = read_file(folder / "marks", std::size_t{1024} * 1024 * 1024);
    fs::remove_all(folder, error);
    return is_written ? bytes : say("marks.no-scratch");
}

} // namespace catur

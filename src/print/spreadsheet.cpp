#include "print/spreadsheet.hpp"

#include "base/computer.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

#include <xlsxwriter.h>

#include <algorithm>
#include <filesystem>
#include <random>

namespace catur {
namespace {

void add_sheet(lxw_workbook* book, const Spreadsheet& table) {
    lxw_worksheet* sheet = workbook_add_worksheet(book, table.name.c_str());
    lxw_format* heading = workbook_add_format(book);
    format_set_bold(heading);
    format_set_text_wrap(heading);
    format_set_align(heading, LXW_ALIGN_VERTICAL_TOP);
    format_set_bg_color(heading, 0xE4DCCB);
    lxw_format* body = workbook_add_format(book);
    format_set_text_wrap(body);
    format_set_align(body, LXW_ALIGN_VERTICAL_TOP);
    worksheet_set_paper(sheet, 9); // A4
    worksheet_freeze_panes(sheet, 1, 1);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
    for (std::size_t at = 0; at < table.headings.size(); ++at) {
        const auto column = static_cast<lxw_col_t>(at);
        worksheet_write_string(sheet, 0, column, table.headings[at].c_str(), heading);
        std::size_t width = std::clamp<std::size_t>(table.headings[at].size() / 2, 10, 24);
        lxw_row_t row = 0;
        for (const std::vector<Spreadsheet::Cell>& cells : table.rows) {
            ++row;
            if (const auto* text = std::get_if<std::string>(&cells.at(at))) {
                worksheet_write_string(sheet, row, column, text->c_str(), body);
                width = std::clamp<std::size_t>(code_points(*text).size(), width, 48);
            } else if (const auto* number = std::get_if<int>(&cells[at])) {
                worksheet_write_number(sheet, row, column, *number, body);
            }
        }
        worksheet_set_column(sheet, column, column, static_cast<double>(width + 2), nullptr);
    }
}

} // namespace

Result<std::string, Phrase> xlsx_file(const std::vector<Spreadsheet>& sheets) {
    // The library writes only to files. A folder of our own keeps the marks from the computer's other users.
    namespace fs = std::filesystem;
    std::error_code error;
    const std::string name = "catur-" + std::to_string(std::random_device()());
    const fs::path folder = fs::temp_directory_path(error) / name;
    if (error || !fs::create_directory(folder, error))
        return say("marks.no-scratch");
    fs::permissions(folder, fs::perms::owner_all, error);

    std::string scratch = temporary_folder_for_c() + "/" + name;
    lxw_workbook_options options{.tmpdir = scratch.data()};
    lxw_workbook* book = workbook_new_opt((scratch + "/marks").c_str(), &options);
    for (const Spreadsheet& sheet : sheets)
        add_sheet(book, sheet);
    const bool is_written = workbook_close(book) == LXW_NO_ERROR;
    auto bytes = read_file(folder / "marks", std::size_t{1024} * 1024 * 1024);
    fs::remove_all(folder, error);
    return is_written ? bytes : say("marks.no-scratch");
}

} // namespace catur

#pragma once

#include "base/phrase.hpp"
#include "base/result.hpp"

#include <string>
#include <variant>
#include <vector>

namespace catur {

/// A table for Excel or LibreOffice. Text is always text, and never a formula.
struct Spreadsheet {
    using Cell = std::variant<std::monostate, int, std::string>;

    std::string name;
    std::vector<std::string> headings;
    std::vector<std::vector<Cell>> rows;
};

/// The bytes of an .xlsx file with those sheets.
Result<std::string, Phrase> xlsx_file(const std::vector<Spreadsheet>& sheets);

} // namespace catur

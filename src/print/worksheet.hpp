#pragma once

#include "print/sheet.hpp"

namespace catur {

/// One HTML file: each version's exercises, and then each one's answer key.
std::string worksheet(const Sheet& sheet, const Catalogue& catalogue);

} // namespace catur

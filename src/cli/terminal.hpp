#pragma once

#include "cli/console.hpp"

namespace catur {

/// Standard input, output and error, all in UTF-8.
Console system_console();

/// From those of main(): in UTF-8, and without the program's own name.
std::vector<std::string> system_arguments(int count, char** words);

} // namespace catur

#include "cli/terminal.hpp"

#include "base/computer.hpp"

#include <unistd.h>

#include <iostream>

namespace catur {

Console system_console() {
    const bool has_colour = isatty(STDOUT_FILENO) != 0 && !environment("NO_COLOR") && environment("TERM") != "dumb";
    return {std::cin, std::cout, std::cerr, has_colour, isatty(STDERR_FILENO) != 0};
}

std::vector<std::string> system_arguments(int count, char** words) {
    return {words + 1, words + count};
}

} // namespace catur

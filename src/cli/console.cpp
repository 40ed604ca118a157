#include "cli/console.hpp"

#include <ostream>

namespace catur {

void Context::print(const Phrase& line) const {
    console.out << catalogue.plain(line) << '\n';
}

Exit Context::fail(const Phrase& problem) const {
    console.error << catalogue.plain(problem) << '\n';
    return Exit::bad_input;
}

} // namespace catur

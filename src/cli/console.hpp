#pragma once

#include "language/catalogue.hpp"

#include <chrono>
#include <iosfwd>

namespace catur {

enum class Exit : std::uint8_t { done = 0, bad_input = 1, wrong_usage = 2 };

/// How a wait for the next line has ended.
enum class Waited : std::uint8_t { typed, in_vain, interrupted };

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& error;
    bool has_colour = false;     ///< `out` is a terminal, and NO_COLOR is not set
    bool shows_progress = false; ///< `error` is a terminal
    /// Waits at most that long for `in`. Null where that cannot be done.
    Waited (*await_input)(std::chrono::milliseconds) = nullptr;
};

/// What every command is given.
struct Context {
    Console console;
    const Catalogue& catalogue;
    bool json = false;

    void print(const Phrase& line) const;
    /// Names the problem on standard error.
    Exit fail(const Phrase& problem) const;
};

} // namespace catur

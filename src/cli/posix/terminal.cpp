#include "cli/terminal.hpp"

#include "base/computer.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <iostream>

namespace catur {

namespace {

/// Meanwhile, Ctrl+C and the closing of the terminal end the wait and not the program.
Waited await_input(std::chrono::milliseconds patience) {
    constexpr std::array signals{SIGINT, SIGHUP, SIGTERM};
    std::array<void (*)(int), signals.size()> handlers{};
    for (std::size_t at = 0; at < signals.size(); ++at)
        handlers[at] = std::signal(signals[at], [](int) {});
    pollfd input{STDIN_FILENO, POLLIN, 0};
    const int ready = poll(&input, 1, static_cast<int>(patience.count()));
    for (std::size_t at = 0; at < signals.size(); ++at)
        std::signal(signals[at], handlers[at]);
    if (ready < 0)
        return Waited::interrupted;
    return ready > 0 ? Waited::typed : Waited::in_vain;
}

} // namespace

Console system_console() {
    // Lines that lay in a buffer would be hidden from await_input().
    std::setvbuf(stdin, nullptr, _IONBF, 0);
    const bool has_colour = isatty(STDOUT_FILENO) != 0 && !environment("NO_COLOR") && environment("TERM") != "dumb";
    return {std::cin, std::cout, std::cerr, has_colour, isatty(STDERR_FILENO) != 0, await_input};
}

std::vector<std::string> system_arguments(int count, char** words) {
    return {words + 1, words + count};
}

} // namespace catur

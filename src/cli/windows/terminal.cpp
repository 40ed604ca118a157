#include "cli/terminal.hpp"

#include "base/computer.hpp"
#include "base/windows/wide.hpp"

#include <windows.h>

#include <array>
#include <istream>
#include <ostream>
#include <sstream>

namespace catur {

namespace {

/// One of the standard handles. A console speaks UTF-16 whatever its code page, and a pipe or a file gets UTF-8.
class Channel : public std::streambuf {
public:
    explicit Channel(DWORD which) : handle_(GetStdHandle(which)) {}
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    ~Channel() override { send(); }

    bool is_console() const {
        DWORD mode = 0;
        return GetConsoleMode(handle_, &mode) != 0;
    }

    bool enable_colour() const {
        DWORD mode = 0;
        return GetConsoleMode(handle_, &mode) != 0 &&
               SetConsoleMode(handle_, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
    }

private:
    int_type overflow(int_type letter) override {
        text_ += traits_type::to_char_type(letter);
        if (letter == '\n')
            send();
        return traits_type::not_eof(letter);
    }

    int sync() override {
        send();
        return 0;
    }

    int_type underflow() override {
        constexpr DWORD piece = 4096;
        DWORD count = 0;
        if (is_console()) {
            std::array<wchar_t, piece> wide{};
            ReadConsoleW(handle_, wide.data(), piece, &count, nullptr);
            const bool is_ended = wide[0] == L'\x1A'; // Ctrl+Z
            text_ = narrowed({wide.data(), is_ended ? 0 : count});
        } else {
            text_.resize(piece);
            ReadFile(handle_, text_.data(), piece, &count, nullptr);
            text_.resize(count);
        }
        setg(text_.data(), text_.data(), text_.data() + text_.size());
        return text_.empty() ? traits_type::eof() : traits_type::to_int_type(text_.front());
    }

    void send() {
        if (text_.empty() || gptr() != nullptr)
            return;
        DWORD count = 0;
        if (is_console()) {
            const std::wstring wide = widened(text_);
            WriteConsoleW(handle_, wide.data(), static_cast<DWORD>(wide.size()), &count, nullptr);
        } else {
            WriteFile(handle_, text_.data(), static_cast<DWORD>(text_.size()), &count, nullptr);
        }
        text_.clear();
    }

    HANDLE handle_;
    std::string text_; ///< waiting to be written, or to be read
};

/// A windowed program has no console of its own. Whatever was redirected stays so.
void join_parent_console() {
    std::array<std::pair<DWORD, HANDLE>, 3> given{
        {{STD_INPUT_HANDLE, {}}, {STD_OUTPUT_HANDLE, {}}, {STD_ERROR_HANDLE, {}}}};
    for (auto& [which, handle] : given)
        if (const DWORD type = GetFileType(GetStdHandle(which)); type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE)
            handle = GetStdHandle(which);
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (const auto& [which, handle] : given)
        if (handle != nullptr)
            SetStdHandle(which, handle);
}

} // namespace

Console system_console() {
    join_parent_console();
    static Channel input(STD_INPUT_HANDLE);
    static Channel output(STD_OUTPUT_HANDLE);
    static Channel errors(STD_ERROR_HANDLE);
    static std::istream in(&input);
    static std::ostream out(&output);
    static std::ostream error(&errors);
    in.tie(&out);
    return {in, out, error, !environment("NO_COLOR") && output.enable_colour(), errors.is_console()};
}

// Those of main() have lost whatever the code page lacks.
std::vector<std::string> system_arguments(int /*count*/, char** /*words*/) {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int at = 1; at < count; ++at)
        arguments.push_back(narrowed(words[at]));
    LocalFree(static_cast<void*>(words));
    return arguments;
}

} // namespace catur

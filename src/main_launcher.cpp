// catur.com, which Windows prefers when `catur` is typed. A terminal does not wait for a windowed program such as
// catur.exe, so this console program starts it, and waits in its place.

#include "base/windows/wide.hpp"

#include <windows.h>

int main() {
    const std::filesystem::path program = catur::program_path().replace_extension(".exe");
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process{};
    if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                       &process) == 0)
        return 1;
    // Ctrl+C is for Catur itself to answer.
    SetConsoleCtrlHandler(nullptr, TRUE);
    WaitForSingleObject(process.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.hProcess, &status);
    return static_cast<int>(status);
}

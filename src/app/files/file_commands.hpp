#pragma once

#include "app/library/library.hpp"
#include "app/outcome.hpp"

namespace catur {

/// The request for a file that the front end has yet to answer.
class FileRequests {
public:
    const std::optional<FileRequest>& pending() const { return pending_; }
    void ask(FileRequest request);
    /// The next request starts in the folder of `chosen`.
    std::optional<FileRequest> answer(const std::filesystem::path& chosen = {});

private:
    std::optional<FileRequest> pending_;
    std::filesystem::path last_folder_;
};

/// `screen` is where the user is, which says what a file is wanted for.
Outcome carry_out(const FileCommand& command, FileRequests& requests, Screen screen, Library& library,
                  Store& store);

} // namespace catur

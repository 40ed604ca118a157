#pragma once

#include "app/app.hpp"
#include "cli/console.hpp"

namespace catur {

/// Where a command writes its file.
struct Output {
    std::string file;
    bool force = false;
};

struct BackupRequest {
    Output output;
};

/// Never over another file, unless that is forced.
Exit save_bytes(const std::string& bytes, const Output& output, const Context& context);

/// Tells the app's notices, and writes the file that it offers.
Exit save_offered_file(const App& app, const Output& output, const Context& context);

/// For when the data folder cannot be written and nobody can be asked: saves everybody's results in the first other
/// folder that takes them, and says where.
void rescue_results(App& app, const Context& context);

} // namespace catur

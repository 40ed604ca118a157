#pragma once

#include "app/app.hpp"
#include "cli/console.hpp"

namespace catur {

/// Reads one action a line, until `quit` or the end of input. With `is_one_visit`, it also stops at the end of the
/// lesson or set that it was started for.
void run_text_mode(App& app, Console console, bool is_one_visit);

/// Bad news goes to standard error.
void print_notices(const std::vector<Notice>& notices, const Catalogue& catalogue, Console console);

/// Does all the work that is waiting. Text mode has no preview of a file, and so takes it as it was understood.
void work_unseen(App& app, bool is_launching);

} // namespace catur

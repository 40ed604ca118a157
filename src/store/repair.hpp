#pragma once

#include "base/phrase.hpp"

#include <filesystem>

namespace catur {

/// Sets a damaged progress file aside, and makes a sound one from what can be read of it and from the backups,
/// which are given newest first. Returns what was done and what may be lost. A DatabaseError leaves all as it was.
Phrase repair_progress(const std::filesystem::path& file, const std::vector<std::filesystem::path>& backups);

} // namespace catur

#pragma once

#include "app/library/library.hpp"
#include "app/outcome.hpp"

namespace catur {

/// Offers the whole data folder as one file to save. Imported puzzles are left out: they can run to gigabytes.
Outcome offer_backup(Store& store, OwnLessons& own);

/// Starts adding a backup to the data folder.
Outcome restore_backup(const std::filesystem::path& file, Store& store);

} // namespace catur

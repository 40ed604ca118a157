#pragma once

#include "app/chore.hpp"
#include "store/store.hpp"

namespace catur {

/// Merges results files into the store, and then shows whose they were.
std::unique_ptr<Chore> results_chore(Store& store, std::vector<std::filesystem::path> files);

} // namespace catur

#pragma once

#include "app/chore.hpp"

#include <filesystem>
#include <memory>

namespace catur {

/// Imports a file of Lichess puzzles, and then says how it went.
std::unique_ptr<Chore> import_chore(const std::filesystem::path& file, const std::filesystem::path& data_folder);

} // namespace catur

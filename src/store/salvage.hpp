#pragma once

#include "store/database.hpp"

#include <set>

namespace catur {

/// What could be read of a damaged progress file.
struct Salvage {
    Database database = Database::in_memory(); ///< of the latest version
    bool is_readable = false;                  ///< at least in part
    std::set<std::string> torn_tables;
    std::set<std::string> torn_profiles; ///< whose rows lie at a tear
    bool has_other_tears = false;        ///< of which that is not known

    bool is_whole() const { return is_readable && torn_tables.empty(); }
};

/// `profiles` are ids to look for, besides those that the file still lists. `model` is the bytes of an earlier
/// state of the same file, if there is one.
Salvage salvage(std::string bytes, const std::vector<std::string>& profiles = {}, std::string_view model = {});

/// Adds the rows of that table which `to` lacks. Both are of one version.
void fill_table(Database& from, Database& to, const std::string& table);

std::vector<std::string> tables_of(Database& database);

} // namespace catur

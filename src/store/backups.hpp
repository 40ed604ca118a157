#pragma once

#include "store/database.hpp"

namespace catur {

// The copies of the progress file that Catur keeps by itself, to repair it from.

inline constexpr std::size_t kept_backups = 3;
/// The memo in which a backup has the time of its making.
inline constexpr const char* backup_time_memo = "backed-up";

/// Those of that data folder, the newest first.
std::vector<std::filesystem::path> backups_in(const std::filesystem::path& folder);

/// Throws unless every page is sound.
void check_whole(Database& database);

/// Counts what is wrong with the pages of that table and its indexes.
Statement faults_in(const std::string& table);

/// One backup while it is being made. It is read through before it replaces an older one, so damage never spreads.
class Backup {
public:
    /// `original` must outlive it.
    Backup(Database& original, const std::filesystem::path& folder);
    Backup(const Backup&) = delete;
    Backup& operator=(const Backup&) = delete;
    ~Backup();

    /// Does a slice. False once the backup is in its place.
    bool advance();

private:
    void plan_checks();
    void put_in_place();

    std::filesystem::path folder_;
    std::filesystem::path draft_;
    std::optional<Database> database_;
    std::optional<DatabaseCopy> copy_;
    std::vector<Statement> checks_; ///< each counts faults
};

} // namespace catur

#pragma once

#include "base/result.hpp"
#include "classroom/collector.hpp"

namespace catur {

// A whole data folder in one file: the progress database, with two more tables for its version and for the files.

/// The newest version of the backup file that this program reads.
inline constexpr int backup_format = 1;
inline constexpr std::string_view backup_ending = ".catur";
inline constexpr std::string_view database_signature = "SQLite format 3";

struct BackedUpFile {
    std::string folder; ///< of the data folder: "lessons" or "unfinished"
    std::string name;
    std::string bytes;
};

Result<std::string, Phrase> write_backup(Store& store, const std::vector<BackedUpFile>& files);

/// A backup while it is being restored. Restoring only adds, so it also joins two computers' folders.
class Restoration {
public:
    /// A bare progress file is a backup too.
    static Result<std::unique_ptr<Restoration>, Phrase> of(std::string_view bytes, Store& store);
    Restoration(Database backup, std::vector<BackedUpFile> files, Store& store);

    /// For the caller to write.
    const std::vector<BackedUpFile>& files() const { return files_; }
    const Collector& collector() const { return collector_; }
    /// Empty unless the backup has turned out to be faulty.
    Phrase fault() const;
    float share() const;

    /// Restores one profile. False once all is done.
    bool advance();

private:
    void restore(const StoredProfile& stored);
    void restore_the_rest();

    Store backup_;
    std::vector<BackedUpFile> files_;
    Store& store_;
    Collector collector_;
    std::vector<StoredProfile> profiles_;
    std::size_t next_ = 0;
    std::map<std::string, Collector::Taken> taken_; ///< by the id in the backup
};

} // namespace catur

#include "store/backups.hpp"

#include "base/dates.hpp"
#include "base/files.hpp"
#include "store/salvage.hpp"

namespace catur {

namespace {

namespace fs = std::filesystem;

fs::path backup_file(const fs::path& folder, std::size_t number) {
    return folder / "backups" / ("progress-" + std::to_string(number) + ".sqlite");
}

/// A kill leaves its draft behind. A recent one may be another Catur's.
void remove_old_drafts(const fs::path& backups) {
    std::error_code error;
    for (fs::directory_iterator entry(backups, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        if (std::error_code ignored;
            is_draft(entry->path()) &&
            fs::file_time_type::clock::now() - entry->last_write_time(ignored) > std::chrono::hours(1))
            fs::remove(entry->path(), ignored);
}

} // namespace

std::vector<fs::path> backups_in(const fs::path& folder) {
    std::vector<fs::path> found;
    for (std::size_t number = 1; number <= kept_backups; ++number)
        if (std::error_code ignored; fs::exists(backup_file(folder, number), ignored))
            found.push_back(backup_file(folder, number));
    return found;
}

void check_whole(Database& database) {
    if (database.texts({"PRAGMA quick_check(1)"}) != std::vector<std::string>{"ok"})
        throw DatabaseError("malformed", DatabaseError::Cause::damaged);
}

Statement faults_in(const std::string& table) {
    return {"SELECT count(*) FROM pragma_quick_check(?) WHERE quick_check <> 'ok'", {table}};
}

Backup::Backup(Database& original, const fs::path& folder)
    : folder_(folder), draft_(draft_of(backup_file(folder, 1))), database_(draft_) {
    remove_old_drafts(draft_.parent_path());
    // Waiting for the disk would hold up a frame. If the power fails, the older backups are still there.
    database_->run("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
    copy_.emplace(original, *database_);
}

Backup::~Backup() {
    copy_.reset();
    database_.reset();
    std::error_code ignored;
    fs::remove(draft_, ignored);
}

void Backup::plan_checks() {
    // The two long tables are walked a pupil at a time, which fails at a bad page just as SQLite's own check does.
    for (const std::string& table : tables_of(*database_)) {
        if (table != "attempts" && table != "stars") {
            checks_.push_back(faults_in(table));
            continue;
        }
        for (const std::string& id : database_->texts({"SELECT id FROM profiles"}))
            checks_.push_back(
                {"SELECT count(*) FROM " + table + " WHERE profile = ? AND typeof(step) <> 'text'", {id}});
    }
}

bool Backup::advance() {
    constexpr int pages_in_a_slice = 512;
    if (copy_) {
        if (!copy_->advance(pages_in_a_slice)) {
            copy_.reset();
            plan_checks();
        }
        return true;
    }
    if (checks_.empty()) {
        put_in_place();
        return false;
    }
    if (database_->number(checks_.back()) != 0)
        throw DatabaseError("malformed", DatabaseError::Cause::damaged);
    checks_.pop_back();
    return true;
}

void Backup::put_in_place() {
    database_->query({"INSERT OR REPLACE INTO memos (key, value) VALUES (?, ?)",
                      {backup_time_memo, std::to_string(unix_time())}});
    database_.reset();
    // The newest is replaced until it is a day ahead of the next, so that the older ones reach back some days.
    std::error_code no_second;
    std::error_code ignored;
    const auto second = fs::last_write_time(backup_file(folder_, 2), no_second);
    const auto first = fs::last_write_time(backup_file(folder_, 1), ignored);
    if (!ignored && (no_second || std::chrono::abs(first - second) > std::chrono::hours(20)))
        for (std::size_t number = kept_backups; number > 1; --number)
            fs::rename(backup_file(folder_, number - 1), backup_file(folder_, number), ignored);
    fs::rename(draft_, backup_file(folder_, 1), ignored);
}

} // namespace catur

#include "store/store.hpp"

#include "base/files.hpp"
#include "store/repair.hpp"
#include "store/schema.hpp"

#include <utility>

namespace catur {

namespace {

using Cause = DatabaseError::Cause;

bool is_there(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

bool is_being_written(const std::filesystem::path& file) {
    std::error_code has_none;
    return std::filesystem::file_size(file.string() + "-journal", has_none) > 0 && !has_none;
}

} // namespace

bool Store::has_folder_vanished() const {
    return has_seen_file_ && !is_there(folder_);
}

void Store::make_folder(const std::filesystem::path& inner) const {
    if (!has_folder_vanished())
        make_folders(inner);
}

std::vector<Phrase> Store::warnings() const {
    std::vector<Phrase> all{repair_words_};
    // While it only reads, and from a true copy, nobody is the worse for it.
    if (trouble_ && (has_unsaved() || stand_in_source_ > 0)) {
        const Cause cause = trouble_->cause();
        all.push_back(cause == Cause::vanished ? say("store.vanished").with("folder", folder_.string())
                                               : say(cause == Cause::newer ? "store.newer" : "store.unusable")
                                                     .with("file", file().string())
                                                     .with("cause", trouble_->words()));
    }
    std::erase(all, Phrase());
    return all;
}

bool Store::has_nothing_yet() const {
    return !connection_ && !trouble_ && !has_seen_file_ && !is_there(file()) && backups_in(folder_).empty();
}

Database& Store::connection() {
    if (connection_)
        return *connection_;
    // SQLite takes a missing or an empty file for a new one.
    std::error_code error;
    const bool is_missing = !is_there(file());
    if (is_missing || std::filesystem::file_size(file(), error) == 0) {
        const bool has_backup = !backups_in(folder_).empty();
        if (is_missing && has_seen_file_ && !has_backup)
            throw DatabaseError("vanished", Cause::vanished);
        if (has_seen_file_ || has_backup)
            repair();
        else if (!is_missing && !trouble_ && !is_being_written(file()))
            repair_words_ = say("store.empty").with("file", file().string());
    }
    Database opened(file());
    opened.set_patience(trouble_ ? patience_in_trouble_ : patience_);
    opened.migrate(progress_migrations());
    // Emptying the journal is as safe as deleting it after each answer, and quicker.
    opened.run("PRAGMA journal_mode = TRUNCATE");
    has_seen_file_ = true;
    return connection_.emplace(std::move(opened));
}

void Store::disconnect() {
    has_changed_ = has_changed_ || backup_;
    backup_.reset();
    // A file that has been moved away can still be read for as long as it is open.
    if (connection_ && !stand_in_ && !is_there(file())) {
        try {
            stand_in_ = Database::in_memory(connection_->bytes());
        } catch (const DatabaseError&) {
            stand_in_.reset();
        }
    }
    connection_.reset();
}

void Store::repair() {
    backup_.reset();
    connection_.reset();
    // What an earlier repair lost may not have been read yet.
    repair_words_ = Phrase::paragraphs({repair_progress(file(), backups_in(folder_)), repair_words_});
    has_changed_ = true;
    ++revision_;
}

bool Store::on_file(const Work& work) {
    bool is_damaged = false;
    for (int tries = 0; tries < 3; ++tries) {
        const bool was_open = connection_.has_value();
        try {
            if (is_damaged)
                repair();
            work(connection());
            if (!trouble_)
                stand_in_.reset();
            return true;
        } catch (const DatabaseError& error) {
            if (!folder_.empty())
                disconnect();
            // Another Catur may have repaired or replaced the file, so it is opened anew before it is blamed.
            is_damaged = !was_open && !is_damaged && error.cause() == Cause::damaged;
            if (tries < 2 && (is_damaged || (was_open && error.cause() != Cause::locked)))
                continue;
            trouble_ = error;
            break;
        }
    }
    return false;
}

void Store::retry(std::chrono::milliseconds patience) {
    if (!trouble_ && !has_unsaved())
        return;
    patience_in_trouble_ = patience;
    const bool is_saved = on_file([&](Database& database) {
        database.transaction([&] {
            for (const Statement& statement : unsaved_)
                database.query(statement);
        });
    });
    patience_in_trouble_ = {};
    tried_ = unsaved_.size();
    if (!is_saved)
        return;
    has_changed_ = has_changed_ || has_unsaved();
    unsaved_.clear();
    tried_ = in_stand_in_ = stand_in_source_ = 0;
    stand_in_.reset();
    if (std::exchange(trouble_, std::nullopt)) {
        connection_->set_patience(patience_);
        ++revision_;
    }
}

void Store::save() {
    if (tried_ < unsaved_.size())
        retry();
}

Database& Store::stand_in() {
    if (!stand_in_) {
        // Reading the bytes takes no lock. They may be in the middle of a change, and the next source is then used.
        std::vector<std::filesystem::path> sources = backups_in(folder_);
        sources.insert(sources.begin(), file());
        const auto bytes = stand_in_source_ < sources.size()
                               ? read_file(sources[stand_in_source_], most_database_bytes)
                               : std::string();
        if (!bytes || (bytes->empty() && stand_in_source_ < sources.size()))
            throw DatabaseError("unreadable", Cause::other);
        stand_in_ = Database::in_memory(*bytes);
        stand_in_->migrate(progress_migrations());
    }
    for (; in_stand_in_ < unsaved_.size(); ++in_stand_in_)
        stand_in_->query(unsaved_[in_stand_in_]);
    return *stand_in_;
}

void Store::look(const Work& work) {
    save();
    if (has_nothing_yet() || (!trouble_ && on_file(work)))
        return;
    // The file, each backup, and at last an empty database.
    for (; stand_in_source_ <= kept_backups + 1; ++stand_in_source_) {
        try {
            return work(stand_in());
        } catch (const DatabaseError&) {
            stand_in_.reset();
            in_stand_in_ = 0;
        }
    }
}

std::optional<std::int64_t> Store::peek(const Statement& statement) {
    std::optional<std::int64_t> found;
    if (!trouble_ && !has_nothing_yet())
        on_file([&](Database& database) { found = database.number(statement); });
    return found;
}

Database Store::copy() {
    Database copied = Database::in_memory();
    look([&](Database& database) {
        check_whole(database);
        DatabaseCopy(database, copied).advance();
    });
    if (trouble_ && stand_in_source_ > 0)
        throw DatabaseError(*trouble_);
    copied.migrate(progress_migrations());
    return copied;
}

void Store::write(Statement statement) {
    unsaved_.push_back(std::move(statement));
    if (holds_ == 0)
        save();
}

void Store::together(const std::function<void()>& work) {
    ++holds_;
    work();
    if (--holds_ == 0)
        save();
}

std::optional<std::string> Store::memo(const std::string& key) {
    const std::vector<std::string> values =
        rows({"SELECT value FROM memos WHERE key = ?", {key}}, [](const Record& row) { return row.text(0); });
    return values.empty() ? std::nullopt : std::optional(values.front());
}

void Store::set_memo(const std::string& key, const std::string& value) {
    if (value.empty())
        return write({"DELETE FROM memos WHERE key = ?", {key}});
    write({"INSERT OR REPLACE INTO memos (key, value) VALUES (?, ?)", {key, value}});
}

void Store::set_patience(std::chrono::milliseconds patience) {
    patience_ = patience;
    if (connection_)
        connection_->set_patience(patience);
}

bool Store::needs_backup() const {
    return connection_ && !trouble_ && !backup_ && (has_changed_ || !has_tried_backup_);
}

void Store::start_backup() {
    if (!needs_backup())
        return;
    has_tried_backup_ = true;
    if (!std::exchange(has_changed_, false) && !backups_in(folder_).empty())
        return;
    try {
        if (!has_folder_vanished())
            backup_.emplace(*connection_, folder_);
    } catch (const DatabaseError&) {
        has_changed_ = true;
    }
}

void Store::advance_backup() {
    try {
        if (backup_ && !backup_->advance())
            backup_.reset();
    } catch (const DatabaseError& error) {
        // The older backups stand, and a fault of the disk's is told when it stops a save.
        backup_.reset();
        has_changed_ = true;
        if (error.cause() == Cause::damaged)
            on_file([](Database& database) { check_whole(database); });
    }
}

} // namespace catur

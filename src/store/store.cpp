#include "store/store.hpp"

#include "store/schema.hpp"

namespace catur {

std::vector<Phrase> Store::warnings() const {
    std::vector<Phrase> all{damage_warning_, warning_};
    std::erase(all, Phrase());
    return all;
}

Database& Store::connection() {
    if (!connection_) {
        Database opened(file());
        opened.migrate(progress_migrations());
        connection_ = std::move(opened);
    }
    return *connection_;
}

void Store::recover(const DatabaseError& error) {
    using Cause = DatabaseError::Cause;
    connection_.reset(); // which also rolls back
    if (const auto aside = error.cause() == Cause::damaged ? set_aside(file()) : std::nullopt) {
        damage_warning_ = say("store.damaged").with("file", aside->string());
        return;
    }
    warning_ = say(error.cause() == Cause::newer ? "store.newer" : "store.unusable")
                   .with("file", file().string())
                   .with("cause", error.words());
    if (stand_in_)
        return;
    try {
        const Database original(file());
        stand_in_ = Database::in_memory(&original);
        stand_in_->migrate(progress_migrations());
    } catch (const DatabaseError&) {
        stand_in_ = Database::in_memory(nullptr);
        stand_in_->migrate(progress_migrations());
    }
}

bool Store::save_to_file() {
    try {
        Database& database = connection();
        database.run("BEGIN IMMEDIATE");
        for (const Statement& statement : unsaved_)
            database.query(statement);
        database.run("COMMIT");
    } catch (const DatabaseError& error) {
        recover(error);
        return false;
    }
    unsaved_.clear();
    in_stand_in_ = 0;
    stand_in_.reset();
    warning_ = {};
    return true;
}

void Store::save() {
    // With no stand-in after a failure, the file was damaged and has been set aside, so a new one may work.
    if (in_stand_in_ < unsaved_.size() && !save_to_file() && !stand_in_)
        save_to_file();
    for (; stand_in_ && in_stand_in_ < unsaved_.size(); ++in_stand_in_) {
        try {
            stand_in_->query(unsaved_[in_stand_in_]);
        } catch (const DatabaseError& error) {
            warning_ = say("store.unusable").with("file", file().string()).with("cause", error.words());
        }
    }
}

void Store::read(const Statement& statement, const RecordReader& reader) {
    save();
    if (std::error_code ignored; !connection_ && !stand_in_ && !std::filesystem::exists(file(), ignored))
        return;
    for (int tries = 0; tries < 2; ++tries) {
        try {
            return (stand_in_ ? *stand_in_ : connection()).query(statement, reader);
        } catch (const DatabaseError& error) {
            recover(error);
        }
    }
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
    std::optional<std::string> value;
    read({"SELECT value FROM memos WHERE key = ?", {key}}, [&](const Record& row) { value = row.text(0); });
    return value;
}

void Store::set_memo(const std::string& key, const std::string& value) {
    if (value.empty())
        return write({"DELETE FROM memos WHERE key = ?", {key}});
    write({"INSERT OR REPLACE INTO memos (key, value) VALUES (?, ?)", {key, value}});
}

} // namespace catur

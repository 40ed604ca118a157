#include "store/database.hpp"

#include "base/computer.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"

#include <sqlite3.h>

#include <cstring>

namespace catur {
namespace {

DatabaseError::Cause cause_of(int status) {
    using Cause = DatabaseError::Cause;
    switch (status) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return Cause::damaged;
    case SQLITE_FULL:
    case SQLITE_IOERR: return Cause::full;
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN: return Cause::read_only;
    case SQLITE_BUSY:
    case SQLITE_LOCKED: return Cause::locked;
    default: return Cause::other;
    }
}

void check(int status) {
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        throw DatabaseError(sqlite3_errstr(status), cause_of(status));
}

} // namespace

Phrase DatabaseError::words() const {
    constexpr std::array keys{"store.cause.damaged",   "store.cause.newer",  "store.cause.full",
                              "store.cause.read-only", "store.cause.locked", "store.cause.vanished",
                              "store.cause.other"};
    return say(keys[static_cast<std::size_t>(cause_)]).with("detail", what());
}

std::string Record::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return {bytes, bytes + sqlite3_column_bytes(statement_, column)};
}

std::int64_t Record::wide_number(int column) const {
    return sqlite3_column_int64(statement_, column);
}

std::vector<Statement::Value> Record::values() const {
    std::vector<Statement::Value> all;
    for (int column = 0; column < sqlite3_column_count(statement_); ++column) {
        if (sqlite3_column_type(statement_, column) == SQLITE_INTEGER)
            all.emplace_back(wide_number(column));
        else
            all.emplace_back(text(column));
    }
    return all;
}

void Database::Close::operator()(sqlite3_backup* backup) const {
    sqlite3_backup_finish(backup);
}

void Database::Close::operator()(sqlite3* connection) const {
    sqlite3_close_v2(connection);
}

void Database::Close::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Database::Database(const std::filesystem::path& file) {
    make_folders(file.parent_path());
    // A full path cannot be taken for one of SQLite's special names.
    open(full_path(file).string());
}

void Database::open(const std::string& name) {
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(name.c_str(), &connection,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(connection);
    check(status);
    // Long enough for another Catur on the same machine to finish a write.
    set_patience(std::chrono::seconds(3));
    // A database may be anybody's file. Ours have no views or triggers, and a stranger's could run for ever.
    for (const int feature : {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER})
        sqlite3_db_config(connection, feature, 0, nullptr);
    run("PRAGMA foreign_keys = ON");
}

Database Database::in_memory(std::string_view bytes) {
    Database database;
    database.open(":memory:");
    if (bytes.empty())
        return database;
    auto* owned = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size()));
    check(owned != nullptr ? SQLITE_OK : SQLITE_NOMEM);
    std::memcpy(owned, bytes.data(), bytes.size());
    const auto size = static_cast<sqlite3_int64>(bytes.size());
    check(sqlite3_deserialize(database.connection_.get(), "main", owned, size, size,
                              SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
    return database;
}

std::string Database::bytes() {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> pages(
        sqlite3_serialize(connection_.get(), "main", &size, 0), sqlite3_free);
    check(pages ? SQLITE_OK : SQLITE_NOMEM);
    return {reinterpret_cast<const char*>(pages.get()), static_cast<std::size_t>(size)};
}

void Database::set_patience(std::chrono::milliseconds patience) {
    sqlite3_busy_timeout(connection_.get(), static_cast<int>(patience.count()));
}

void Database::run(const std::string& script) {
    check(sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr));
}

void Database::query(const Statement& statement, const RecordReader& read) {
    auto& prepared = prepared_[statement.text];
    if (!prepared) {
        sqlite3_stmt* raw = nullptr;
        check(sqlite3_prepare_v2(connection_.get(), statement.text.c_str(), -1, &raw, nullptr));
        prepared.reset(raw);
    }
    // Left running, a statement would keep the file locked.
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> running(prepared.get(), sqlite3_reset);
    int slot = 0;
    for (const Statement::Value& value : statement.values) {
        if (const auto* text = std::get_if<std::string>(&value))
            check(sqlite3_bind_text(running.get(), ++slot, text->data(), count_of(*text), nullptr));
        else
            check(sqlite3_bind_int64(running.get(), ++slot, std::get<std::int64_t>(value)));
    }
    int status = sqlite3_step(running.get());
    for (; status == SQLITE_ROW; status = sqlite3_step(running.get()))
        if (read)
            read(Record(running.get()));
    check(status);
}

std::int64_t Database::number(const Statement& statement) {
    std::int64_t found = 0;
    query(statement, [&](const Record& row) { found = row.wide_number(0); });
    return found;
}

std::vector<std::string> Database::texts(const Statement& statement) {
    std::vector<std::string> found;
    query(statement, [&](const Record& row) { found.push_back(row.text(0)); });
    return found;
}

void Database::transaction(const std::function<void()>& work) {
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (const DatabaseError&) {
        // Some failures have rolled it back already.
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

int Database::changes() const {
    return sqlite3_changes(connection_.get());
}

void Database::migrate(const std::vector<const char*>& migrations) {
    const auto version = [&] {
        const std::int64_t found = number({"PRAGMA user_version"});
        if (found < 0 || found > count_of(migrations))
            throw DatabaseError("newer", DatabaseError::Cause::newer);
        return static_cast<std::size_t>(found);
    };
    if (version() == migrations.size())
        return;
    // Read the version again under the lock: another Catur may have been first.
    transaction([&] {
        for (std::size_t from = version(); from < migrations.size(); ++from)
            run(std::string(migrations[from]) + "PRAGMA user_version = " + std::to_string(from + 1));
    });
}

DatabaseCopy::DatabaseCopy(Database& from, Database& to)
    : backup_(sqlite3_backup_init(to.connection_.get(), "main", from.connection_.get(), "main")) {
    check(backup_ ? SQLITE_OK : sqlite3_errcode(to.connection_.get()));
}

bool DatabaseCopy::advance(std::optional<int> pages) {
    const int status = sqlite3_backup_step(backup_.get(), pages.value_or(-1));
    check(status);
    return status != SQLITE_DONE;
}

std::optional<std::filesystem::path> set_aside(const std::filesystem::path& file) {
    std::error_code error;
    std::string aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number)
        aside = file.string() + ".damaged-" + std::to_string(number);
    std::filesystem::rename(file, aside, error);
    if (error)
        return std::nullopt;
    std::filesystem::rename(file.string() + "-journal", aside + "-journal", error);
    return aside;
}

} // namespace catur

#pragma once

#include "base/phrase.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_backup;
struct sqlite3_stmt;

namespace catur {

/// The most that SQLite holds in memory.
inline constexpr std::size_t most_database_bytes = std::size_t{1024} * 1024 * 1024;

class DatabaseError : public std::runtime_error {
public:
    enum class Cause : std::uint8_t { damaged, newer, full, read_only, locked, vanished, other };

    DatabaseError(const std::string& what, Cause cause) : std::runtime_error(what), cause_(cause) {}

    Cause cause() const { return cause_; }
    /// The cause, as a user is told it.
    Phrase words() const;

private:
    Cause cause_;
};

/// A statement, and the values for its question marks.
struct Statement {
    using Value = std::variant<std::int64_t, std::string>;

    std::string text;
    std::vector<Value> values;
};

/// One row of an answer, good until the next is read.
class Record {
public:
    explicit Record(sqlite3_stmt* statement) : statement_(statement) {}

    std::string text(int column) const;
    std::int64_t wide_number(int column) const;
    int number(int column) const { return static_cast<int>(wide_number(column)); }
    std::vector<Statement::Value> values() const;

private:
    sqlite3_stmt* statement_;
};

using RecordReader = std::function<void(const Record&)>;

/// An open SQLite database. Every failure is a DatabaseError.
class Database {
public:
    explicit Database(const std::filesystem::path& file);
    /// One that lives in memory, and starts with a file's bytes.
    static Database in_memory(std::string_view bytes = {});

    /// How long it waits for another program's lock.
    void set_patience(std::chrono::milliseconds patience);

    /// Runs statements that take no values.
    void run(const std::string& script);
    /// Runs one statement, and gives each row of its answer to `read`.
    void query(const Statement& statement, const RecordReader& read = {});
    /// The first cell of the answer; 0 if there is none.
    std::int64_t number(const Statement& statement);
    /// The first cell of each row.
    std::vector<std::string> texts(const Statement& statement);
    /// The rows that the latest statement changed.
    int changes() const;
    /// Keeps all that `work` writes, or none of it.
    void transaction(const std::function<void()>& work);

    /// The script at index N takes a file from version N to N + 1. A file of a later version is an error.
    void migrate(const std::vector<const char*>& migrations);

    /// As its file would have them.
    std::string bytes();

private:
    friend class DatabaseCopy;

    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
        void operator()(sqlite3_backup* backup) const;
    };

    Database() = default;
    void open(const std::string& name);

    std::unique_ptr<sqlite3, Close> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>> prepared_;
};

/// Copies a database while it is in use. Both must outlive the copying.
class DatabaseCopy {
public:
    DatabaseCopy(Database& from, Database& to);

    /// False once all has been copied. With no count, it copies all that is left.
    bool advance(std::optional<int> pages = std::nullopt);

private:
    std::unique_ptr<sqlite3_backup, Database::Close> backup_;
};

/// Renames a damaged file, with its journal, to a name that is free. Returns that name, unless it cannot be done.
std::optional<std::filesystem::path> set_aside(const std::filesystem::path& file);

} // namespace catur

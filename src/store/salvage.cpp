#include "store/salvage.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "store/backups.hpp"
#include "store/schema.hpp"

namespace catur {

// SQLite stops at a bad page. So a table is read from both of its ends, and then from both ends of each pupil's
// rows, which leaves out only what was on that page.

namespace {

constexpr std::size_t page_size = 4096;

Database empty_database(std::size_t version) {
    std::vector<const char*> migrations = progress_migrations();
    migrations.resize(version);
    Database database = Database::in_memory();
    database.migrate(migrations);
    return database;
}

/// Copies rows of one table, for as long as they can be read.
class TableCopier {
public:
    TableCopier(Database& from, Database& to, const std::string& table, bool keeps_order)
        : from_(from), to_(to), table_(table) {
        std::vector<std::string> columns = to.texts({"SELECT name FROM pragma_table_info(?)", {table}});
        if (to.number({"SELECT sql LIKE '%WITHOUT ROWID' FROM sqlite_master WHERE name = ?", {table}}) != 0)
            key_ = to.texts({"SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk", {table}});
        else if (keeps_order)
            columns.emplace_back("rowid");
        columns_ = join(columns, ", ");
        insert_.text = "INSERT OR IGNORE INTO " + table + " (" + columns_ + ") VALUES (" +
                       join(std::vector<std::string>(columns.size(), "?"), ", ") + ")";
    }

    bool is_by_profile() const { return key_.front() == "profile"; }

    /// False if it met a bad page.
    bool copy(const std::optional<std::string>& profile = std::nullopt) {
        if (scan(profile, ""))
            return true;
        scan(profile, " DESC");
        return false;
    }

private:
    bool scan(const std::optional<std::string>& profile, const std::string& direction) {
        Statement select{"SELECT " + columns_ + " FROM " + table_ + (profile ? " WHERE profile = ?" : "") +
                         " ORDER BY " + join(key_, direction + ", ") + direction};
        if (profile)
            select.values.emplace_back(*profile);
        try {
            from_.query(select, [&](const Record& row) {
                insert_.values = row.values();
                to_.query(insert_);
            });
            return true;
        } catch (const DatabaseError&) {
            return false;
        }
    }

    Database& from_;
    Database& to_;
    std::string table_;
    std::vector<std::string> key_{"rowid"};
    std::string columns_;
    Statement insert_;
};

/// None unless the first page, which lists the tables, can be read.
std::optional<std::pair<Database, std::size_t>> opened_with_version(std::string_view bytes) {
    try {
        Database database = Database::in_memory(bytes);
        // The first of these lets SQLite read a file that is shorter than it says.
        database.run("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON");
        const std::int64_t version = database.number({"PRAGMA user_version"});
        if (version >= 1 && version <= count_of(progress_migrations()) && contains(tables_of(database), "profiles"))
            return std::pair(std::move(database), static_cast<std::size_t>(version));
    } catch (const DatabaseError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

/// A table starts on the same page all its life, so an older first page still leads to the rows. With no model,
/// that of the oldest version with attempts is the best guess, since later tables come after its own.
void mend_first_page(std::string& bytes, std::string_view model) {
    constexpr std::size_t page_count_at = 28;
    const std::string page = model.empty() ? empty_database(2).bytes() : std::string(model.substr(0, page_size));
    if (bytes.size() <= page_size || page.size() < page_size)
        return;
    bytes.replace(0, page_size, page, 0, page_size);
    bytes.replace(page_count_at, 4, 4, '\0'); // so that SQLite goes by the length
}

bool is_sound(Database& database, const std::string& table) {
    try {
        return database.number(faults_in(table)) == 0;
    } catch (const DatabaseError&) {
        return false;
    }
}

void copy_tables(Database& from, Salvage& saved, const std::vector<std::string>& known) {
    for (const std::string& table : tables_of(saved.database)) {
        TableCopier copier(from, saved.database, table, true);
        const bool is_read_through = copier.copy();
        // Where only part of a page is spoilt, its rows read as nonsense and no error tells whose they were.
        if (is_read_through && is_sound(from, table))
            continue;
        saved.torn_tables.insert(table);
        if (is_read_through || !copier.is_by_profile()) {
            saved.has_other_tears = true;
            continue;
        }
        std::vector<std::string> profiles = saved.database.texts({"SELECT id FROM profiles"});
        append(profiles, known);
        for (const std::string& id : std::set(profiles.begin(), profiles.end()))
            if (!copier.copy(id))
                saved.torn_profiles.insert(id);
    }
}

} // namespace

std::vector<std::string> tables_of(Database& database) {
    return database.texts({"SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid"});
}

Salvage salvage(std::string bytes, const std::vector<std::string>& profiles, std::string_view model) {
    Salvage saved;
    // SQLite would fill a page that is cut short with zeros, and read rows from them.
    bytes.resize(bytes.size() / page_size * page_size);
    auto opened = opened_with_version(bytes);
    if (!opened) {
        mend_first_page(bytes, model);
        opened = opened_with_version(bytes);
        saved.has_other_tears = model.empty();
    }
    if (opened) {
        saved.database = empty_database(opened->second);
        saved.database.run("PRAGMA foreign_keys = OFF");
        saved.database.transaction([&] { copy_tables(opened->first, saved, profiles); });
        saved.is_readable = saved.torn_tables.size() < tables_of(saved.database).size() ||
                            saved.database.number({"SELECT count(*) FROM profiles"}) > 0;
    }
    saved.database.run("PRAGMA foreign_keys = OFF");
    saved.database.migrate(progress_migrations());
    if (!saved.is_readable)
        for (const std::string& table : tables_of(saved.database))
            saved.torn_tables.insert(table);
    return saved;
}

void fill_table(Database& from, Database& to, const std::string& table) {
    to.transaction([&] { TableCopier(from, to, table, false).copy(); });
}

} // namespace catur

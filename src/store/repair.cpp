#include "store/repair.hpp"

#include "base/dates.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "store/backups.hpp"
#include "store/profiles.hpp"
#include "store/salvage.hpp"

namespace catur {

namespace {

namespace fs = std::filesystem;

/// Empty if the file has gone.
std::string bytes_to_repair(const fs::path& file) {
    auto bytes = read_file(file, most_database_bytes);
    if (std::error_code ignored; !bytes && fs::exists(file, ignored))
        throw DatabaseError("unreadable", DatabaseError::Cause::damaged);
    return bytes ? std::move(*bytes) : std::string();
}

/// The newest backups, as far back as the first that is whole.
struct Reserve {
    std::vector<Salvage> backups;
    std::vector<std::string> profiles;
    std::string first_page;
    std::int64_t time = 0; ///< of the whole one; 0 if there is none
};

Reserve reserve_of(const std::vector<fs::path>& files) {
    Reserve reserve;
    for (const fs::path& file : files) {
        const auto bytes = read_file(file, most_database_bytes);
        if (!bytes)
            continue;
        Salvage& backup = reserve.backups.emplace_back(salvage(*bytes));
        append(reserve.profiles, backup.database.texts({"SELECT id FROM profiles"}));
        if (backup.is_whole() && !backup.has_other_tears) {
            reserve.first_page = bytes->substr(0, 4096);
            reserve.time = backup.database.number({"SELECT value FROM memos WHERE key = ?", {backup_time_memo}});
            break;
        }
    }
    return reserve;
}

/// Work whose profile was lost gets a nameless one, and whatever else points at nothing goes.
void tie_loose_ends(Database& database) {
    database.run("DELETE FROM profiles WHERE length(id) <> 32 OR id GLOB '*[^0-9a-f]*';"
                 "INSERT OR IGNORE INTO profiles (id, name) "
                 "SELECT profile, '' FROM (SELECT profile FROM attempts UNION SELECT profile FROM stars "
                 "UNION SELECT profile FROM games) WHERE length(profile) = 32 AND profile NOT GLOB '*[^0-9a-f]*';"
                 "UPDATE profiles SET merged_into = '' WHERE merged_into NOT IN (SELECT id FROM profiles)");
    for (const Statement& statement : sweeping_statements())
        database.query(statement);
    database.query({"DELETE FROM memos WHERE key = ?", {backup_time_memo}});
}

Phrase torn_things(const Salvage& saved) {
    std::vector<Phrase> things;
    for (const std::string table : {"profiles", "attempts", "stars", "games"})
        if (saved.torn_tables.contains(table))
            things.push_back(say("store.things." + table));
    return things.empty() ? say("store.things.other") : Phrase::all_of(things);
}

Phrase loss_words(Salvage& saved, const Reserve& reserve) {
    constexpr std::size_t most_names = 12;
    const Phrase since = reserve.time == 0
                             ? say("store.since-start")
                             : say("store.since-backup").with("time", local_time(reserve.time, "%Y-%m-%d %H:%M"));
    if (!saved.is_readable)
        return say("store.lost-all").with("since", since);
    std::vector<Phrase> names;
    for (const std::string& id : saved.torn_profiles)
        for (const std::string& name :
             saved.database.texts({"SELECT name FROM profiles WHERE id = ? AND state <> 'erased'", {id}}))
            names.push_back(name.empty() ? say("profile.nameless") : Phrase::literal(name));
    if (names.empty() && !saved.has_other_tears)
        return say("store.lost-nothing");
    const Phrase who =
        names.size() > most_names ? say("store.many-pupils").with("count", count_of(names)) : Phrase::all_of(names);
    return Phrase::sentences(
        {names.empty() ? Phrase() : say("store.lost-some").with("names", who).with("since", since),
         saved.has_other_tears ? say("store.lost-other").with("things", torn_things(saved)).with("since", since)
                               : Phrase()});
}

/// Returns the damaged file's new name, if there was such a file.
std::optional<fs::path> replace_file(const fs::path& file, Database& repaired) {
    const fs::path draft = draft_of(file);
    std::error_code error;
    try {
        {
            Database written(draft);
            DatabaseCopy(repaired, written).advance();
        }
        auto aside = set_aside(file);
        if (!fs::exists(file, error))
            fs::rename(draft, file, error);
        if (fs::exists(draft, error))
            throw DatabaseError("in use", DatabaseError::Cause::damaged);
        return aside;
    } catch (const DatabaseError&) {
        fs::remove(draft, error);
        throw;
    }
}

} // namespace

Phrase repair_progress(const fs::path& file, const std::vector<fs::path>& backups) {
    Reserve reserve = reserve_of(backups);
    Salvage saved = salvage(bytes_to_repair(file), reserve.profiles, reserve.first_page);
    // Only the torn tables, so that nothing which was deleted since comes back in the others.
    for (Salvage& backup : reserve.backups)
        for (const std::string& table : tables_of(saved.database))
            if (saved.torn_tables.contains(table))
                fill_table(backup.database, saved.database, table);
    tie_loose_ends(saved.database);
    const auto aside = replace_file(file, saved.database);
    return Phrase::sentences({say(aside ? "store.damaged" : "store.missing"), loss_words(saved, reserve),
                              aside ? say("store.kept-aside").with("file", aside->string()) : Phrase()});
}

} // namespace catur

#include "classroom/folder_backup.hpp"

#include "base/lists.hpp"
#include "store/games.hpp"
#include "store/gradebook.hpp"
#include "store/merging.hpp"
#include "store/salvage.hpp"
#include "store/schema.hpp"

namespace catur {

Result<std::string, Phrase> write_backup(Store& store, const std::vector<BackedUpFile>& files) {
    try {
        Database backup = store.copy();
        backup.run("CREATE TABLE backup (format INTEGER NOT NULL);"
                   "CREATE TABLE backup_files (folder TEXT NOT NULL, name TEXT NOT NULL, bytes BLOB NOT NULL)");
        backup.query({"INSERT INTO backup VALUES (?)", {backup_format}});
        for (const BackedUpFile& file : files)
            backup.query(
                {"INSERT INTO backup_files VALUES (?, ?, CAST(? AS BLOB))", {file.folder, file.name, file.bytes}});
        return backup.bytes();
    } catch (const DatabaseError& error) {
        return say("backup.cannot-save").with("cause", error.words());
    }
}

Result<std::unique_ptr<Restoration>, Phrase> Restoration::of(std::string_view bytes, Store& store) {
    if (!bytes.starts_with(database_signature))
        return say("backup.not-a-backup");
    try {
        Database backup = Database::in_memory(bytes);
        const std::vector<std::string> tables = tables_of(backup);
        if (!contains(tables, "profiles") || backup.number({"PRAGMA user_version"}) == 0)
            return say("backup.not-a-backup");
        if (contains(tables, "backup") && backup.number({"SELECT format FROM backup"}) > backup_format)
            return say("backup.newer");
        check_whole(backup);
        backup.migrate(progress_migrations());
        std::vector<BackedUpFile> files;
        if (contains(tables, "backup"))
            backup.query({"SELECT folder, name, bytes FROM backup_files"},
                         [&](const Record& row) { files.push_back({row.text(0), row.text(1), row.text(2)}); });
        return std::make_unique<Restoration>(std::move(backup), std::move(files), store);
    } catch (const DatabaseError& error) {
        return say(error.cause() == DatabaseError::Cause::newer ? "backup.newer" : "backup.damaged");
    }
}

Restoration::Restoration(Database backup, std::vector<BackedUpFile> files, Store& store)
    : backup_(std::move(backup)), files_(std::move(files)), store_(store), collector_(store),
      profiles_(stored_profiles(backup_)) {
    std::erase_if(profiles_, [](const StoredProfile& each) {
        return each.state == StoredProfile::State::erased || !is_profile_id(each.profile.id);
    });
}

Phrase Restoration::fault() const {
    return backup_.is_in_trouble() ? say("backup.partly-read") : Phrase();
}

float Restoration::share() const {
    return static_cast<float>(next_) / static_cast<float>(profiles_.size() + 1);
}

bool Restoration::advance() {
    const bool has_profile = next_ < profiles_.size();
    store_.together([&] { has_profile ? restore(profiles_[next_++]) : restore_the_rest(); });
    return has_profile;
}

void Restoration::restore(const StoredProfile& stored) {
    const std::string& there = stored.profile.id;
    const std::vector<StoredGame> games = own_games(backup_, there);
    const auto taken =
        collector_.take(own_results(backup_, stored.profile), {.shared_id = stored.shared_id}, !games.empty());
    if (!taken)
        return;
    taken_[there] = *taken;
    for (StoredGame game : games) {
        game.id = local_game_id(game.id, there, taken->id);
        receive_game(store_, taken->id, game);
    }
    if (!taken->is_new)
        return;
    for (std::vector<Statement::Value>& values :
         backup_.rows({"SELECT ?, lesson, step, slips FROM slips WHERE profile = ?", {taken->id, there}},
                      std::mem_fn(&Record::values)))
        store_.write(
            {"INSERT OR IGNORE INTO slips (profile, lesson, step, slips) VALUES (?, ?, ?, ?)", std::move(values)});
    if (const std::string stack = places_of(backup_, there); !stack.empty())
        save_places(store_, taken->id, stack);
}

void Restoration::restore_the_rest() {
    // What has been decided on this computer stands, so only the profiles that are new here are merged or binned.
    const auto is_new = [&](const std::string& id) { return taken_.contains(id) && taken_.at(id).is_new; };
    for (const auto& [profile, state, merged_into, shared_id] : profiles_) {
        if (taken_.contains(profile.id) && taken_.contains(merged_into) &&
            (is_new(profile.id) || is_new(merged_into)))
            restore_merge(store_, taken_.at(profile.id).id, taken_.at(merged_into).id);
        if (is_new(profile.id) && state == StoredProfile::State::binned)
            move_to_bin(store_, taken_.at(profile.id).id);
    }
    for (const ProposedMerge& merge : proposed_merges(backup_))
        if (is_new(merge.absorbed) && taken_.contains(merge.kept))
            propose_merge(store_, {taken_.at(merge.absorbed).id, taken_.at(merge.kept).id});
    std::map<std::string, std::string> ids;
    for (const auto& [there, here] : taken_)
        ids[there] = here.id;
    restore_gradebook(backup_, store_, ids);
    // The lessons that were opened from elsewhere are among the files.
    for (std::vector<Statement::Value>& values :
         backup_.rows({"SELECT key, value FROM memos WHERE key NOT IN ('dropped-lessons', ?)", {backup_time_memo}},
                      std::mem_fn(&Record::values)))
        store_.write({"INSERT OR IGNORE INTO memos (key, value) VALUES (?, ?)", std::move(values)});
}

} // namespace catur

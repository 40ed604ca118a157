#include "store/gradebook.hpp"

#include "base/text.hpp"
#include "store/merging.hpp"
#include "store/profiles.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace catur {
namespace {

constexpr std::array item_kinds{"meeting", "question", "worksheet", "homework", "report", "tournament"};
const std::string item_columns = "id, kind, class, day, title, details";

std::string stored_kind(GradeItem::Kind kind) {
    return item_kinds[static_cast<std::size_t>(kind)];
}

GradeItem item_in(const Record& row) {
    const auto* kind = std::find(item_kinds.begin(), item_kinds.end() - 1, row.text(1));
    return {row.text(0), static_cast<GradeItem::Kind>(kind - item_kinds.begin()),
            row.text(2), Day::parse(row.text(3)).value_or(Day()),
            row.text(4), Json::parse(row.text(5))};
}

std::pair<std::string, Json> entry_in(const Record& row) {
    return {row.text(0), Json::parse(row.text(1))};
}

} // namespace

int current_term(Store& store) {
    return std::clamp(whole_number(store.memo("term").value_or("")).value_or(1), 1, 999);
}

void set_current_term(Store& store, int term) {
    store.set_memo("term", std::to_string(term));
}

int latest_term(Store& store) {
    int latest = current_term(store);
    for (const int term : store.rows({"SELECT max(term) FROM gradebook_items WHERE term <= 999"},
                                     [](const Record& row) { return row.number(0); }))
        latest = std::max(latest, term);
    return latest;
}

bool return_to_latest_term(Store& store) {
    const int latest = latest_term(store);
    if (latest == current_term(store))
        return false;
    set_current_term(store, latest);
    return true;
}

std::vector<GradeItem> grade_items(Store& store, GradeItem::Kind kind) {
    return store.rows(
        {"SELECT " + item_columns + " FROM gradebook_items WHERE kind = ? AND term = ? ORDER BY day, rowid",
         {stored_kind(kind), current_term(store)}},
        item_in);
}

std::string id_in_term(Store& store, const std::string& name) {
    return name + " " + std::to_string(current_term(store));
}

std::optional<GradeItem> grade_item(Store& store, const std::string& id) {
    std::vector<GradeItem> items =
        store.rows({"SELECT " + item_columns + " FROM gradebook_items WHERE id = ?", {id}}, item_in);
    return items.empty() ? std::nullopt : std::optional(std::move(items.front()));
}

void save_item(Store& store, const GradeItem& item) {
    store.write(
        {"INSERT INTO gradebook_items (" + item_columns +
             ", term, edits) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, 1) "
             "ON CONFLICT (id) DO UPDATE SET class = ?3, day = ?4, title = ?5, details = ?6, edits = edits + 1",
         {item.id, stored_kind(item.kind), item.school_class, item.day.iso(), item.title, item.details.line(),
          current_term(store)}});
}

void delete_item(Store& store, const std::string& id) {
    store.together([&] {
        store.write({"DELETE FROM gradebook_entries WHERE item = ?", {id}});
        store.write({"DELETE FROM gradebook_items WHERE id = ?", {id}});
    });
}

GradeEntries entries_of(Store& store, const std::string& profile) {
    GradeEntries entries;
    for (const std::string& id : merged_ids(store, profile))
        for (auto& entry :
             store.rows({"SELECT item, details FROM gradebook_entries WHERE profile = ?", {id}}, entry_in))
            entries.insert(std::move(entry));
    return entries;
}

GradeEntries entries_in(Store& store, const std::string& item) {
    const std::vector<StoredProfile> all = stored_profiles(store);
    GradeEntries entries;
    for (auto& [profile, details] :
         store.rows({"SELECT profile, details FROM gradebook_entries WHERE item = ?", {item}}, entry_in))
        if (const std::string listed = shown_under(profile, all); listed == profile || !entries.contains(listed))
            entries[listed] = std::move(details);
    return entries;
}

void save_entry(Store& store, const std::string& profile, const std::string& item, const Json& details) {
    store.write({"INSERT INTO gradebook_entries (profile, item, details, edits) VALUES (?1, ?2, ?3, 1) "
                 "ON CONFLICT (profile, item) DO UPDATE SET details = ?3, edits = edits + 1",
                 {profile, item, details.line()}});
}

void restore_gradebook(Store& backup, Store& store, const std::map<std::string, std::string>& ids) {
    // A record that is in use keeps its term, whatever the backup's is.
    if (store.peek({"SELECT count(*) FROM gradebook_items"}) > 0)
        set_current_term(store, current_term(store));
    const auto rows = [&](const std::string& query) { return backup.rows({query}, std::mem_fn(&Record::values)); };
    for (std::vector<Statement::Value>& values :
         rows("SELECT " + item_columns + ", term, edits FROM gradebook_items ORDER BY rowid"))
        store.write({"INSERT INTO gradebook_items (" + item_columns +
                         ", term, edits) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) "
                         "ON CONFLICT (id) DO UPDATE SET class = ?3, day = ?4, title = ?5, details = ?6, edits = "
                         "?8 WHERE ?8 > edits",
                     std::move(values)});
    for (std::vector<Statement::Value>& values :
         rows("SELECT CAST(profile AS TEXT), item, details, edits FROM gradebook_entries")) {
        const auto here = ids.find(std::get<std::string>(values.front()));
        if (here == ids.end())
            continue;
        values.front() = here->second;
        store.write({"INSERT INTO gradebook_entries (profile, item, details, edits) VALUES (?1, ?2, ?3, ?4) "
                     "ON CONFLICT (profile, item) DO UPDATE SET details = ?3, edits = ?4 WHERE ?4 > edits",
                     std::move(values)});
    }
}

} // namespace catur

#include "store/profiles.hpp"

#include "base/text.hpp"
#include "store/merging.hpp"
#include "store/stored_settings.hpp"

#include <algorithm>
#include <random>
#include <set>

namespace catur {

std::string tidy_name(std::string_view name) {
    if (is_plain_ascii(name) && name.size() <= longest_name && name.find("  ") == std::string_view::npos)
        return std::string(trim(name));
    std::u32string points = code_points(composed(plain_spaces(name)));
    std::erase_if(points, [](char32_t point) { return is_control(point) && point != U'\r' && point != U'\n'; });
    points = code_points(join(split(to_utf8(points), " \r\n"), " "));
    return std::string(trim(to_utf8(points.substr(0, longest_name))));
}

std::string random_id() {
    std::random_device chance;
    std::string id;
    for (int word = 0; word < 4; ++word)
        for (std::uint32_t bits = chance(), digit = 0; digit < 8; ++digit)
            id += "0123456789abcdef"[bits >> (4 * digit) & 15];
    return id;
}

bool is_profile_id(std::string_view text) {
    return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Profile new_profile(std::string_view name, std::string_view school_class) {
    return {random_id(), tidy_name(name), tidy_name(school_class)};
}

std::vector<StoredProfile> stored_profiles(Store& store) {
    return store.rows({"SELECT id, name, class, renamings, (state <> 'active') + (state = 'erased'), merged_into, "
                       "shared_id FROM profiles ORDER BY class COLLATE NOCASE, name COLLATE NOCASE, rowid"},
                      [](const Record& row) {
                          // Older versions let more into a name.
                          return StoredProfile{
                              {row.text(0), tidy_name(row.text(1)), tidy_name(row.text(2)), row.number(3)},
                              static_cast<StoredProfile::State>(row.number(4)),
                              row.text(5),
                              row.text(6)};
                      });
}

std::vector<Profile> profiles_in(Store& store) {
    std::vector<Profile> profiles;
    for (StoredProfile& stored : stored_profiles(store))
        if (stored.is_listed())
            profiles.push_back(std::move(stored.profile));
    return profiles;
}

std::vector<Profile> profiles_named(Store& store, std::string_view name) {
    const std::vector<StoredProfile> all = stored_profiles(store);
    const std::string wanted = folded(tidy_name(name));
    std::set<std::string> named;
    std::set<std::string> merged;
    for (const StoredProfile& each : all)
        if (each.profile.id == wanted || folded(each.profile.name) == wanted)
            (each.merged_into.empty() ? named : merged).insert(shown_under(each.profile.id, all));
    std::vector<Profile> profiles;
    for (const StoredProfile& each : all)
        if (each.is_listed() && (named.empty() && !wanted.empty() ? merged : named).contains(each.profile.id))
            profiles.push_back(each.profile);
    // Two names that differ only in their letter case can still be told apart by writing one exactly.
    const auto is_inexact = [&](const Profile& each) { return each.name != tidy_name(name); };
    if (!std::all_of(profiles.begin(), profiles.end(), is_inexact))
        std::erase_if(profiles, is_inexact);
    return profiles;
}

Profile claim_profile(Store& store, std::string_view name) {
    const Profile made = new_profile(name);
    // The file may have that name after all, if it is out of reach or another Catur is quicker.
    if (profiles_named(store, name).empty())
        store.write(
            {"INSERT INTO profiles (id, name, merged_into) VALUES (?1, ?2, coalesce((SELECT id FROM profiles "
             "WHERE name = ?2 COLLATE NOCASE AND state = 'active' AND merged_into = '' "
             "GROUP BY name COLLATE NOCASE HAVING count(*) = 1), ''))",
             {made.id, made.name}});
    const std::vector<Profile> found = profiles_named(store, name);
    return found.empty() ? made : found.front();
}

void save_profile(Store& store, const Profile& profile) {
    store.write(
        {"INSERT INTO profiles (id, name, class, renamings) VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
         "SET name = excluded.name, class = excluded.class, renamings = excluded.renamings "
         "WHERE (excluded.renamings > renamings OR (name = '' AND excluded.name <> '')) AND state <> 'erased'",
         {profile.id, profile.name, profile.school_class, profile.renamings}});
}

void add_profile(Store& store, const StoredProfile& stored) {
    const Profile& profile = stored.profile;
    store.write({"INSERT INTO profiles (id, name, class, renamings, shared_id) VALUES (?1, ?2, ?3, ?4, ?5) "
                 "ON CONFLICT (id) DO UPDATE SET name = ?2, class = ?3, renamings = ?4, shared_id = ?5, "
                 "state = 'active' WHERE state = 'erased'",
                 {profile.id, profile.name, profile.school_class, profile.renamings, stored.shared_id}});
}

Profile rename_profile(Store& store, const Profile& old, std::string_view name, std::string_view school_class) {
    Profile renamed{old.id, tidy_name(name), tidy_name(school_class), old.renamings + 1};
    save_profile(store, renamed);
    if (!old.name.empty() && folded(old.name) != folded(renamed.name))
        save_setting(store, old.id, earlier_name_key(old.name), "yes");
    return renamed;
}

void move_to_bin(Store& store, const std::string& id) {
    store.write({"UPDATE profiles SET state = 'binned' WHERE id = ? AND state = 'active'", {id}});
}

void take_from_bin(Store& store, const std::string& id) {
    store.write({"UPDATE profiles SET state = 'active' WHERE id = ? AND state = 'binned'", {id}});
}

void empty_bin(Store& store) {
    store.together([&] {
        store.write(
            {"WITH RECURSIVE doomed (id) AS (SELECT id FROM profiles WHERE state = 'binned' "
             "UNION SELECT profiles.id FROM profiles JOIN doomed ON merged_into = doomed.id) "
             "UPDATE profiles SET state = 'erased', name = '', class = '', merged_into = '', shared_id = '' "
             "WHERE id IN doomed"});
        for (Statement& statement : sweeping_statements())
            store.write(std::move(statement));
    });
}

std::vector<Statement> sweeping_statements() {
    const std::string living = " NOT IN (SELECT id FROM profiles WHERE state <> 'erased')";
    std::vector<Statement> statements{{"DELETE FROM places WHERE owner <> '' AND owner" + living},
                                      {"DELETE FROM proposed_merges WHERE kept" + living}};
    for (const char* table :
         {"settings", "stars", "attempts", "slips", "games", "proposed_merges", "gradebook_entries"})
        statements.push_back({std::string("DELETE FROM ") + table + " WHERE profile" + living});
    return statements;
}

bool is_deleted(Store& store, const std::string& id) {
    return store.peek({"SELECT count(*) FROM profiles WHERE state <> 'active' "
                       "AND id IN (?1, (SELECT merged_into FROM profiles WHERE id = ?1))",
                       {id}}) > 0;
}

std::string places_of(Store& store, const std::string& id) {
    const std::vector<std::string> stacks = store.rows({"SELECT stack FROM places WHERE owner = ?", {id}},
                                                       [](const Record& row) { return row.text(0); });
    return stacks.empty() ? "" : stacks.front();
}

void save_places(Store& store, const std::string& id, const std::string& stack) {
    store.write({"INSERT OR REPLACE INTO places (owner, stack) VALUES (?, ?)", {id, stack}});
}

} // namespace catur

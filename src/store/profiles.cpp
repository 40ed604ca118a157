#include "store/profiles.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <random>

namespace catur {

std::string tidy_name(std::string_view name) {
    std::u32string points = code_points(plain_spaces(name));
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

Profile new_profile(std::string_view name, std::string_view school_class) {
    return {random_id(), tidy_name(name), tidy_name(school_class)};
}

std::vector<Profile> profiles_in(Store& store) {
    std::vector<Profile> profiles;
    store.read(
        {"SELECT id, name, class, renamings FROM profiles "
         "ORDER BY class COLLATE NOCASE, name COLLATE NOCASE, rowid"},
        [&](const Record& row) { profiles.push_back({row.text(0), row.text(1), row.text(2), row.number(3)}); });
    return profiles;
}

std::vector<Profile> profiles_named(Store& store, std::string_view name) {
    std::vector<Profile> profiles = profiles_in(store);
    const std::string wanted = folded(tidy_name(name));
    std::erase_if(profiles, [&](const Profile& each) { return each.id != wanted && folded(each.name) != wanted; });
    // Two names that differ only in their letter case can still be told apart by writing one exactly.
    const auto is_inexact = [&](const Profile& each) { return each.name != tidy_name(name); };
    if (!std::all_of(profiles.begin(), profiles.end(), is_inexact))
        std::erase_if(profiles, is_inexact);
    return profiles;
}

Profile claim_profile(Store& store, std::string_view name) {
    const Profile made = new_profile(name);
    if (profiles_named(store, name).empty())
        store.write({"INSERT INTO profiles (id, name) SELECT ?1, ?2 "
                     "WHERE NOT EXISTS (SELECT 1 FROM profiles WHERE name = ?2 COLLATE NOCASE)",
                     {made.id, made.name}});
    const std::vector<Profile> found = profiles_named(store, name);
    return found.empty() ? made : found.front();
}

void save_profile(Store& store, const Profile& profile) {
    store.write({"INSERT INTO profiles (id, name, class, renamings) VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
                 "SET name = excluded.name, class = excluded.class, renamings = excluded.renamings "
                 "WHERE excluded.renamings > renamings",
                 {profile.id, profile.name, profile.school_class, profile.renamings}});
}

void delete_profile(Store& store, const std::string& id) {
    store.write({"DELETE FROM profiles WHERE id = ?", {id}});
    store.write({"DELETE FROM places WHERE owner = ?", {id}});
}

std::string places_of(Store& store, const std::string& id) {
    std::string stack;
    store.read({"SELECT stack FROM places WHERE owner = ?", {id}}, [&](const Record& row) { stack = row.text(0); });
    return stack;
}

void save_places(Store& store, const std::string& id, const std::string& stack) {
    store.write({"INSERT OR REPLACE INTO places (owner, stack) VALUES (?, ?)", {id, stack}});
}

std::map<std::string, std::string> settings_of(Store& store, const std::string& id) {
    std::map<std::string, std::string> settings;
    store.read({"SELECT key, value FROM settings WHERE profile = ?", {id}},
               [&](const Record& row) { settings[row.text(0)] = row.text(1); });
    return settings;
}

} // namespace catur

#include "store/merging.hpp"

#include "base/lists.hpp"

namespace catur {

namespace {

constexpr const char* listed_ids = "(SELECT id FROM profiles WHERE state = 'active' AND merged_into = '')";

} // namespace

std::vector<std::string> merged_ids(Store& store, const std::string& id) {
    std::vector<std::string> ids =
        store.rows({"WITH RECURSIVE "
                    "up (id, above) AS (SELECT id, merged_into FROM profiles WHERE id = ? "
                    "UNION SELECT profiles.id, merged_into FROM profiles JOIN up ON profiles.id = above), "
                    "down (id) AS (SELECT id FROM up WHERE above = '' "
                    "UNION SELECT profiles.id FROM profiles JOIN down ON merged_into = down.id) "
                    "SELECT id FROM down",
                    {id}},
                   [](const Record& row) { return row.text(0); });
    return ids.empty() ? std::vector{id} : ids;
}

std::string shown_under(std::string id, const std::vector<StoredProfile>& all) {
    for (std::size_t steps = 0; steps < all.size(); ++steps) {
        const StoredProfile* stored =
            first_where(all, [&](const StoredProfile& each) { return each.profile.id == id; });
        if (stored == nullptr || stored->merged_into.empty())
            break;
        id = stored->merged_into;
    }
    return id;
}

void restore_merge(Store& store, const std::string& absorbed, const std::string& kept) {
    store.write({"WITH RECURSIVE up (id) AS (SELECT ?2 UNION SELECT merged_into FROM profiles JOIN up USING (id)) "
                 "UPDATE profiles SET merged_into = ?2 WHERE id = ?1 AND merged_into = '' AND state = 'active' AND "
                 "?1 NOT IN up",
                 {absorbed, kept}});
    drop_proposals(store, absorbed);
}

void merge_profiles(Store& store, const std::string& absorbed, const std::string& kept) {
    store.write({std::string("UPDATE profiles SET merged_into = ?2 WHERE id = ?1 AND ?1 <> ?2 AND ?1 IN ") +
                     listed_ids + " AND ?2 IN " + listed_ids,
                 {absorbed, kept}});
    drop_proposals(store, absorbed);
}

void unmerge_profile(Store& store, const std::string& absorbed) {
    store.write({"UPDATE profiles SET merged_into = '' WHERE id = ?", {absorbed}});
}

std::vector<ProposedMerge> proposed_merges(Store& store) {
    return store.rows({std::string("SELECT profile, kept FROM proposed_merges WHERE profile IN ") + listed_ids +
                       " AND kept IN " + listed_ids + " ORDER BY rowid"},
                      [](const Record& row) { return ProposedMerge{row.text(0), row.text(1)}; });
}

void propose_merge(Store& store, const ProposedMerge& merge) {
    store.write(
        {"INSERT OR IGNORE INTO proposed_merges (profile, kept) VALUES (?, ?)", {merge.absorbed, merge.kept}});
}

void drop_proposals(Store& store, const std::string& absorbed) {
    store.write({"DELETE FROM proposed_merges WHERE profile = ?", {absorbed}});
}

} // namespace catur

#pragma once

#include "base/dates.hpp"
#include "base/json.hpp"
#include "store/store.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace catur {

// The teacher's record: items, and an entry for each pupil who took part in one. It gives no stars, and is in no
// results file. What the details mean is up to the classroom layer.

struct GradeItem {
    enum class Kind : std::uint8_t { meeting, question, worksheet, homework, report, tournament };

    std::string id;
    Kind kind = Kind::question;
    std::string school_class; ///< empty for every class
    Day day;
    std::string title;
    Json details;
};

/// Counted from 1. Items belong to the term in which they were made, and only the current term's are listed.
int current_term(Store& store);
void set_current_term(Store& store, int term);
/// The highest that is current or has anything in it.
int latest_term(Store& store);
/// False if it was current already.
bool return_to_latest_term(Store& store);

/// The oldest first.
std::vector<GradeItem> grade_items(Store& store, GradeItem::Kind kind);
/// For an item that each term has its own of.
std::string id_in_term(Store& store, const std::string& name);
std::optional<GradeItem> grade_item(Store& store, const std::string& id);
void save_item(Store& store, const GradeItem& item);
/// With its entries.
void delete_item(Store& store, const std::string& id);

using GradeEntries = std::map<std::string, Json>;

/// By item, with those of the profiles that are merged with that one. Its own come first.
GradeEntries entries_of(Store& store, const std::string& profile);
/// By the profile that each is shown under.
GradeEntries entries_in(Store& store, const std::string& item);
void save_entry(Store& store, const std::string& profile, const std::string& item, const Json& details);

/// Adds what `store` lacks, and takes whatever has been changed more often in the backup. `ids` says what each of
/// the backup's profiles is called here.
void restore_gradebook(Store& backup, Store& store, const std::map<std::string, std::string>& ids);

} // namespace catur

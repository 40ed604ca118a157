#pragma once

#include "store/profiles.hpp"

namespace catur {

// Merging moves nothing. It only says under which profile another's work is shown, so it can always be undone, and
// results that arrive later for either of them find their place.

/// The ids of all the profiles that are one pupil with this one. The first is the one that is listed.
std::vector<std::string> merged_ids(Store& store, const std::string& id);

/// The same first id, from profiles that have been read already.
std::string shown_under(std::string id, const std::vector<StoredProfile>& all);

/// Does nothing unless both are listed.
void merge_profiles(Store& store, const std::string& absorbed, const std::string& kept);
/// As a backup has it, where `kept` may itself be merged or binned. It never closes a ring.
void restore_merge(Store& store, const std::string& absorbed, const std::string& kept);
void unmerge_profile(Store& store, const std::string& absorbed);

/// Two profiles that may be one pupil, about which the teacher has yet to decide.
struct ProposedMerge {
    std::string absorbed;
    std::string kept;
};

/// Those whose profiles are both still listed.
std::vector<ProposedMerge> proposed_merges(Store& store);
void propose_merge(Store& store, const ProposedMerge& merge);
/// Drops every proposal to absorb that profile.
void drop_proposals(Store& store, const std::string& absorbed);

} // namespace catur

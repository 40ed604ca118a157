#pragma once

#include "classroom/pupil_results.hpp"

namespace catur {

/// What two sets of results with one id are to each other. Copies of one disk give an id to a whole class, so it
/// proves nothing alone. From the least alike to the most.
enum class Kinship : std::uint8_t {
    strangers,
    doubtful,  ///< they began with the same work, and the teacher is asked
    namesakes, ///< with no work in common: they are merged, but kept apart so that this can be undone
    same,
};

Kinship kinship(const PupilResults& a, const PupilResults& b);

enum class Likeness : std::uint8_t { none, part_of_name, same_name };

/// By name, in any letter case, where the classes do not differ. "Sari" is part of "Sari Dewi".
Likeness likeness(const Profile& a, const Profile& b);

/// Proposes to merge `newcomer` with those of `known` who are most like them. The one with a class is kept.
void propose_merges(Store& store, const Profile& newcomer, const std::vector<Profile>& known);

} // namespace catur

#pragma once

#include "classroom/pupil_results.hpp"

namespace catur {

/// Of two sets of results with one id. Copies of one disk give that to a whole class, so the id alone proves
/// nothing. In doubt they are two, since merging is easy and can be undone.
bool is_same_pupil(const PupilResults& a, const PupilResults& b);

enum class Likeness : std::uint8_t { none, part_of_name, same_name };

/// By name, in any letter case, where the classes do not differ. "Sari" is part of "Sari Dewi".
Likeness likeness(const Profile& a, const Profile& b);

/// Proposes to merge `newcomer` with those of `known` who are most like them. The one with a class is kept.
void propose_merges(Store& store, const Profile& newcomer, const std::vector<Profile>& known);

} // namespace catur

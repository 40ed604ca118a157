#pragma once

#include "store/profiles.hpp"

namespace catur {

inline constexpr int most_names_in_a_list = 1000;

/// The pupils of a list as a teacher pastes it: a name a line, numbered or not, perhaps among a spreadsheet's
/// columns. A column that looks like a class overrides `school_class`.
std::vector<Profile> read_class_list(std::string_view text, std::string_view school_class);

/// Those of `listed` who are not among `known` yet. Two of one name in a list are two pupils.
std::vector<Profile> newcomers(std::vector<Profile> listed, const std::vector<Profile>& known);

/// The name, with a number from the second namesake of a class on.
Phrase profile_title(const Profile& profile, const std::vector<Profile>& all);

Phrase title_with_class(const Profile& profile, const std::vector<Profile>& all);

/// "Class 4B", whether or not the teacher wrote the word.
Phrase class_title(const std::string& school_class);

} // namespace catur

#pragma once

#include "base/csv.hpp"
#include "classroom/class_table.hpp"

#include <string>
#include <string_view>

namespace catur {

// What the cells of a class list look like, in Indonesian and English.

bool has_digit(std::string_view text);

/// "12. Sari", "3) Budi" and "• Ayu" without what stands before the name. A class, such as 4B, stays whole.
std::string without_bullet(const std::string& cell);
/// Also without the tick, the emoji or the "(L)" and "- P" for boy and girl that a list from a chat has after it.
std::string bare_name(const std::string& cell);

/// What a column is for, going by its heading. "Nama Sekolah" and "Parent's name" are for nothing.
ClassTable::Use use_of_heading(const std::string& cell);
bool is_headings(const Cells& cells);

/// "4B", "IV A" or "Kelas 4". A number alone may as well be an age.
bool looks_like_class(const std::string& cell);
bool looks_like_name(const std::string& cell);

/// A title, a total or a signature.
bool is_about_the_list(const std::string& cell);
/// The "4B" of "Kelas: 4B" or "Daftar siswa kelas 4B".
std::string class_in_title(const Cells& cells);

} // namespace catur

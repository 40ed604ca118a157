#pragma once

#include "base/script.hpp"

namespace catur {

/// A field that reads back as `text`, whatever that holds. A \n in it begins a paragraph.
Field field_of(std::string key, std::string_view text);
/// The first with exactly that key, or null.
const Field* field_in(const Section& section, std::string_view key);
/// A key without its language: "say" of "say.en".
std::string_view base_of(std::string_view key);
/// With all of it said to stand on `line`. Line 0 marks a section that is new to the file that it goes into.
Section on_line(Section section, int line);

std::string write_section(const Section& section);
/// The first section of `text`, which write_section() gave.
Section read_section(std::string_view text);

/// `edited` is `original` as it was read, with sections and fields changed, moved, added or taken out. Whatever has
/// not changed keeps its own lines, and no comment is lost.
std::string rewrite_script(std::string_view original, const Script& edited);

} // namespace catur

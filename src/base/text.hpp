#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace catur {

std::string_view trim(std::string_view text);
/// Of A to Z alone: for keys, moves and file endings, which must read the same in every version of Unicode.
std::string lower(std::string_view text);
/// For comparing and searching people's words: "ÉLAN" and "élan" come out the same, however the accent was typed.
std::string folded(std::string_view text);
/// A letter and the accents that follow it become one character, where Unicode has one.
std::string composed(std::string_view text);
/// With a capital first letter.
std::string capitalised(std::string_view text);
/// The pieces between any of `separators`; empty ones are left out.
std::vector<std::string> split(std::string_view text, std::string_view separators = " \t");
std::string join(const std::vector<std::string>& items, std::string_view separator);
/// The whole of `text` as a number that is not negative.
std::optional<int> whole_number(std::string_view text);

/// Bytes that are not UTF-8 come out as U+FFFD.
std::u32string code_points(std::string_view text);
std::string to_utf8(std::u32string_view points);
/// Those that steer a terminal, and those that turn the direction of the text round.
bool is_control(char32_t point);
/// Only printable ASCII, which most text is and which needs no decoding.
bool is_plain_ascii(std::string_view text);

/// Tabs and typographic spaces become plain ones, and invisible characters go.
std::string plain_spaces(std::string_view text);
/// Also undoes a word processor's dashes, quotes and ellipses. For keys, moves and positions, never for prose.
std::string plain_symbols(std::string_view text);
/// For a lesson's name: small Latin letters, digits and dashes, and never empty. Progress is kept under it.
std::string slug(std::string_view text);
/// For a file's name, which every system accepts: the letters and digits of any script, and dashes.
std::string file_stem(std::string_view text);
/// A name that is already a file's, if every system accepts it and it leads to no other folder; otherwise the
/// above.
std::string portable_stem(std::string_view text);
/// The same for the same text on every platform, unlike std::hash.
std::uint32_t fingerprint(std::string_view text);
/// The same in 16 hexadecimal digits, for where two texts must not be taken for one.
std::string digest(std::string_view text);

/// Shortened with an ellipsis, for quoting input in a message.
std::string excerpt(std::string_view text);

/// The candidate that `word` is most likely a misspelling of, if any is close.
std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& candidates);

} // namespace catur

#include "base/text.hpp"

#include <utf8/checked.h>
#include <utf8/unchecked.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <memory>

namespace catur {
namespace {

/// Edits between two words, where swapping two neighbours is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

bool is_one_of(char32_t point, std::u32string_view points) {
    return points.find(point) != std::u32string_view::npos;
}

std::string normalised(std::string_view text, utf8proc_uint8_t* (*form)(const utf8proc_uint8_t*)) {
    const std::string valid = to_utf8(code_points(text));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
        form(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())), &std::free);
    return result ? reinterpret_cast<const char*>(result.get()) : "";
}

/// Windows keeps these names for devices, whatever ending follows.
bool is_device(std::string_view name) {
    const bool is_port = name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt"));
    return name == "con" || name == "prn" || name == "aux" || name == "nul" ||
           (is_port && whole_number(name.substr(3)));
}

/// Its words with dashes between them, and never empty.
std::string dashed(std::u32string_view points) {
    constexpr std::size_t longest = 60; // of up to four bytes each, where a file's name may have 255
    // The end is kept, where a number tells one of a series from the next.
    const std::string joined =
        join(split(to_utf8(points.substr(points.size() - std::min(points.size(), longest)))), "-");
    return joined.empty() ? "catur" : joined;
}

} // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view blank = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blank);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blank) - first + 1);
}

std::string lower(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return lowered;
}

std::string folded(std::string_view text) {
    return is_plain_ascii(text) ? lower(text) : normalised(text, utf8proc_NFKC_Casefold);
}

std::string composed(std::string_view text) {
    return is_plain_ascii(text) ? std::string(text) : normalised(text, utf8proc_NFC);
}

std::string capitalised(std::string_view text) {
    std::u32string points = code_points(text);
    if (!points.empty())
        points[0] = static_cast<char32_t>(utf8proc_totitle(static_cast<utf8proc_int32_t>(points[0])));
    return to_utf8(points);
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (end > start)
            pieces.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
    std::string joined;
    for (const std::string& item : items) {
        if (&item != items.data())
            joined += separator;
        joined += item;
    }
    return joined;
}

std::optional<int> whole_number(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < 0)
        return std::nullopt;
    return number;
}

std::u32string code_points(std::string_view text) {
    std::u32string points;
    const auto* at = text.begin();
    while (at != text.end()) {
        const auto* const invalid = utf8::find_invalid(at, text.end());
        utf8::unchecked::utf8to32(at, invalid, std::back_inserter(points));
        at = invalid;
        if (at != text.end()) {
            points += U'\uFFFD';
            ++at;
        }
    }
    return points;
}

std::string to_utf8(std::u32string_view points) {
    std::string text;
    utf8::unchecked::utf32to8(points.begin(), points.end(), std::back_inserter(text));
    return text;
}

bool is_control(char32_t point) {
    return point < 0x20 || (point >= 0x7F && point < 0xA0) || (point >= 0x2028 && point <= 0x202E) ||
           (point >= 0x2066 && point <= 0x2069) || point == 0x061C;
}

bool is_plain_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char letter) { return letter >= ' ' && letter <= '~'; });
}

std::string plain_spaces(std::string_view text) {
    if (is_plain_ascii(text))
        return std::string(text);
    std::u32string plain;
    for (const char32_t point : code_points(text)) {
        if (is_one_of(point, U"\t\u00A0\u202F\u3000") || (point >= 0x2000 && point <= 0x200A))
            plain += U' ';
        else if (!is_one_of(point, U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF"))
            plain += point;
    }
    return to_utf8(plain);
}

std::string plain_symbols(std::string_view text) {
    if (is_plain_ascii(text) && text.find('"') == std::string_view::npos &&
        text.find('\'') == std::string_view::npos)
        return std::string(trim(text));
    std::u32string plain;
    for (const char32_t point : code_points(plain_spaces(text))) {
        if (is_one_of(point, U"‐‑‒–—−→"))
            plain += U'-';
        else if (point == U'…')
            plain += U"...";
        else if (point == U'×')
            plain += U'x';
        else if (!is_one_of(point, U"\"'‘’“”„"))
            plain += point;
    }
    return std::string(trim(to_utf8(plain)));
}

std::string slug(std::string_view text) {
    std::u32string points = code_points(lower(text));
    const auto is_kept = [](char32_t point) {
        return (point >= U'a' && point <= U'z') || (point >= U'0' && point <= U'9') ||
               (point >= 0xC0 && point < 0x180 && point != U'×');
    };
    std::replace_if(points.begin(), points.end(), std::not_fn(is_kept), U' ');
    return dashed(points);
}

std::string file_stem(std::string_view text) {
    std::u32string points = code_points(composed(text));
    for (char32_t& point : points) {
        const utf8proc_category_t kind = utf8proc_category(static_cast<utf8proc_int32_t>(point));
        const bool is_kept = kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_ND;
        point = is_kept ? static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(point))) : U' ';
    }
    const std::string joined = dashed(points);
    return is_device(joined) ? joined + "-catur" : joined;
}

std::string portable_stem(std::string_view text) {
    constexpr std::size_t most_bytes = 200;
    const std::u32string points = code_points(text);
    const bool is_portable = !text.empty() && text.size() <= most_bytes && !text.starts_with('.') &&
                             !is_device(lower(text.substr(0, text.find('.')))) &&
                             std::none_of(points.begin(), points.end(), [](char32_t point) {
                                 return is_control(point) || is_one_of(point, U"/\\:*?\"<>|~\uFFFD");
                             });
    return is_portable ? std::string(text) : file_stem(text);
}

std::string digest(std::string_view text) {
    std::uint64_t hash = 14695981039346656037ULL; // FNV-1a
    for (const char letter : text)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 1099511628211ULL;
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4)
        digits += "0123456789abcdef"[hash >> shift & 15];
    return digits;
}

std::uint32_t fingerprint(std::string_view text) {
    std::uint32_t hash = 2166136261; // FNV-1a
    for (const char letter : text)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619;
    return hash;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    const std::u32string points = code_points(text.substr(0, 4 * (longest + 1)));
    return points.size() <= longest ? to_utf8(points) : to_utf8(points.substr(0, longest)) + "…";
}

std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t longest_word = 64;
    if (word.size() > longest_word)
        return std::nullopt;
    std::optional<std::string> best;
    std::size_t best_distance = word.size() / 3 + 2;
    for (const std::string& candidate : candidates) {
        const std::size_t distance = edit_distance(word, candidate);
        if (distance < best_distance && distance < word.size()) {
            best = candidate;
            best_distance = distance;
        }
    }
    return best;
}

} // namespace catur

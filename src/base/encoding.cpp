#include "base/encoding.hpp"

#include "base/text.hpp"

#include <utf8/checked.h>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace catur {
namespace {

enum class ByteOrder : std::uint8_t { little, big };

std::optional<ByteOrder> utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE"))
        return ByteOrder::little;
    if (bytes.starts_with("\xFE\xFF"))
        return ByteOrder::big;
    // With no mark, Latin text still has a zero in every other byte.
    if (bytes.size() >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0)
        return ByteOrder::little;
    if (bytes.size() >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0)
        return ByteOrder::big;
    return std::nullopt;
}

std::string from_utf16(std::string_view bytes, ByteOrder order) {
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    const std::size_t high = order == ByteOrder::little ? 1 : 0;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        units += static_cast<char16_t>(byte(at + high) << 8 | byte(at + 1 - high));
    // One character at a time, so that half of a pair costs no more than itself.
    std::string text;
    for (auto at = units.begin(); at != units.end();) {
        auto end = at + ((*at & 0xFC00) == 0xD800 && at + 1 != units.end() ? 2 : 1);
        try {
            utf8::utf16to8(at, end, std::back_inserter(text));
        } catch (const utf8::invalid_utf16&) {
            text += "\uFFFD";
            end = at + 1;
        }
        at = end;
    }
    return text;
}

char32_t from_windows_1252(unsigned char byte) {
    constexpr std::u32string_view from_0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80U] : byte;
}

/// Byte by byte, because a file that two editors have saved can hold both encodings.
std::string from_utf8_or_windows_1252(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    for (const auto* at = bytes.begin(); at != bytes.end();) {
        // Most of any file is ASCII, which is far quicker to pass over than to validate.
        const auto* const foreign =
            std::find_if(at, bytes.end(), [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
        text.append(at, foreign);
        at = foreign + std::min<std::ptrdiff_t>(bytes.end() - foreign, 4);
        if (const auto* const valid_end = utf8::find_invalid(foreign, at); valid_end != foreign) {
            text.append(foreign, valid_end);
            at = valid_end;
        } else if (foreign != bytes.end()) {
            text += to_utf8(std::u32string(1, from_windows_1252(static_cast<unsigned char>(*foreign))));
            at = foreign + 1;
        }
    }
    return text;
}

std::string with_plain_line_ends(std::string text) {
    if (text.find('\r') == std::string::npos && text.find('\v') == std::string::npos &&
        text.find('\f') == std::string::npos)
        return text;
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        // Word writes a vertical tab for Shift+Enter, and a form feed for a page break.
        if (letter != '\r' || text[at + 1] != '\n')
            text[kept++] = letter == '\r' || letter == '\v' || letter == '\f' ? '\n' : letter;
    }
    text.resize(kept);
    return text;
}

} // namespace

Result<std::string, Phrase> decode_text(std::string_view bytes) {
    for (const std::string_view signature : {"PK\x03\x04", "{\\rtf", "%PDF", "\xD0\xCF\x11\xE0"})
        if (bytes.starts_with(signature))
            return say("file.document");
    const auto order = utf16_order(bytes);
    std::string text = order ? from_utf16(bytes, *order) : from_utf8_or_windows_1252(bytes);
    if (text.starts_with("\xEF\xBB\xBF"))
        text.erase(0, 3);
    if (text.ends_with('\x1A')) // the end-of-file mark of old DOS editors
        text.pop_back();
    if (text.find('\0') != std::string::npos)
        return say("file.binary");
    return with_plain_line_ends(std::move(text));
}

std::string line_feed_in(std::string_view bytes) {
    const auto order = utf16_order(bytes);
    if (!order)
        return "\n";
    return order == ByteOrder::little ? std::string{'\n', '\0'} : std::string{'\0', '\n'};
}

} // namespace catur

#include "notation/pgn_tokens.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

#include <array>

namespace catur {
namespace {

struct Sign {
    std::string_view text;
    int glyph;
};

/// The first for each glyph is the one that we print.
constexpr std::array<Sign, 28> signs{{
    {"!", 1},   {"?", 2},    {"!!", 3}, {"??", 4},  {"!?", 5},   {"?!", 6},  {"=", 10},
    {"+=", 14}, {"+/=", 14}, {"⩲", 14}, {"=+", 15}, {"=/+", 15}, {"⩱", 15},  {"+/-", 16},
    {"±", 16},  {"-/+", 17}, {"∓", 17}, {"+-", 18}, {"+−", 18},  {"-+", 19}, {"−+", 19},
    {"∞", 13},  {"□", 7},    {"+", 0},  {"#", 0},   {"e.p.", 0}, {"ep", 0},  {"e.p", 0},
}};

bool is_space(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\t';
}

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// The length of a byte order mark (where two files were joined), an ellipsis or a no-break space; otherwise 0.
std::size_t wide_space_at(std::string_view text) {
    if (static_cast<unsigned char>(text.front()) >= 0x80)
        for (const std::string_view space : {"\xEF\xBB\xBF", "…", "\u00A0"})
            if (text.starts_with(space))
                return space.size();
    return 0;
}

/// Of a result that stands at the end of a move with no space between, as in "Qxf7#1-0"; otherwise 0.
std::size_t glued_result_length(std::string_view word) {
    if (word.size() >= 5 && word.back() <= '2')
        for (const std::string_view result : {"1-0", "0-1", "1:0", "0:1", "1/2-1/2"})
            if (word.size() > result.size() + 1 && word.ends_with(result))
                return result.size();
    return 0;
}

bool ends_word(char letter) {
    static constexpr auto enders = [] {
        std::array<bool, 256> table{};
        for (const char each : std::string_view(" \n\t{}();[$,!?*"))
            table[static_cast<unsigned char>(each)] = true;
        return table;
    }();
    return enders[static_cast<unsigned char>(letter)];
}

} // namespace

int glyph_number(std::string_view sign) {
    if (sign.starts_with('$')) {
        constexpr int last_glyph = 255; // of the PGN standard
        const int number = whole_number(sign.substr(1)).value_or(0);
        return number <= last_glyph ? number : 0;
    }
    const Sign* found = first_where(signs, [&](const Sign& each) { return each.text == sign; });
    return found != nullptr ? found->glyph : 0;
}

std::string_view glyph_sign(int number) {
    const Sign* found = first_where(signs, [&](const Sign& each) { return each.glyph == number; });
    return found != nullptr && is_plain_ascii(found->text) ? found->text : "";
}

std::string_view plain_result(std::string_view word) {
    std::string plain = join(split(plain_symbols(word)), "");
    std::replace(plain.begin(), plain.end(), ':', '-');
    for (const std::string_view result : {"1-0", "0-1", "1/2-1/2", "*"})
        if (plain == result)
            return result;
    return contains(std::array<std::string_view, 4>{"½-½", "1/2", "½", "0.5-0.5"}, plain) ? "1/2-1/2" : "";
}

std::size_t PgnTokens::line_end() const {
    return std::min(text_.find('\n', at_), text_.size());
}

void PgnTokens::skip_line() {
    at_ = line_end();
    advance();
}

void PgnTokens::skip_space() {
    int line_ends = 0;
    while (at_ < text_.size() && text_[at_] == ' ')
        ++at_;
    while (at_ < text_.size()) {
        const char letter = text_[at_];
        if (letter == '%' && (at_ == 0 || text_[at_ - 1] == '\n')) { // PGN's escape for other programs' data
            at_ = line_end();
        } else if (is_space(letter) || letter == ',' || letter == '.' || letter == '}') {
            line_ends += letter == '\n' ? 1 : 0;
            ++at_;
        } else if (const std::size_t length = wide_space_at(text_.substr(at_)); length > 0) {
            at_ += length;
        } else {
            break;
        }
    }
    line_ += line_ends;
    next_ = {.line = line_, .offset = at_, .follows_blank_line = line_ends > 1};
}

void PgnTokens::take(PgnToken::Kind kind, std::size_t from, std::size_t to, std::size_t next) {
    next_.kind = kind;
    next_.text = text_.substr(from, to - from);
    at_ = std::min(next, text_.size());
}

void PgnTokens::read_comment() {
    // A brace that was never closed must not swallow the games below it.
    std::size_t end = at_;
    for (; end < text_.size() && text_[end] != '}'; ++end) {
        if (text_[end] != '\n')
            continue;
        if (text_.substr(end).starts_with("\n[Event \""))
            break;
        ++line_;
    }
    const bool is_closed = end < text_.size() && text_[end] == '}';
    take(is_closed ? PgnToken::Kind::comment : PgnToken::Kind::unclosed_comment, at_ + 1, end,
         is_closed ? end + 1 : end);
}

void PgnTokens::read_tag() {
    // A bracket inside the quotes is part of the value. With a quote astray, the line's last bracket ends the tag.
    bool is_quoted = false;
    std::size_t end = at_ + 1;
    std::size_t last_bracket = 0;
    for (; end < text_.size() && text_[end] != '\n' && (is_quoted || text_[end] != ']'); ++end) {
        if (text_[end] == '\\' && text_.substr(end + 1, 1).find_first_of("\"\\") == 0)
            ++end;
        else if (text_[end] == '"')
            is_quoted = !is_quoted;
        else if (text_[end] == ']')
            last_bracket = end;
    }
    if (end < text_.size() && text_[end] == ']')
        take(PgnToken::Kind::tag, at_ + 1, end, end + 1);
    else
        take(PgnToken::Kind::tag, at_ + 1, last_bracket > 0 ? last_bracket : end,
             last_bracket > 0 ? last_bracket + 1 : end);
}

void PgnTokens::read_word() {
    std::size_t end = at_;
    while (end < text_.size() && is_digit(text_[end]))
        ++end;
    const std::string_view after = text_.substr(end);
    if (end == at_ + 1 && (after.starts_with(' ') || after.starts_with('/')))
        for (const std::string_view spaced : {"1 - 0", "0 - 1", "1 : 0", "0 : 1", "1/2 - 1/2"})
            if (text_.substr(at_).starts_with(spaced))
                return take(PgnToken::Kind::result, at_, at_ + spaced.size(), at_ + spaced.size());
    const bool ends_there = after.empty() || is_space(after[0]) || after[0] == '.' || after.starts_with("…");
    if (end > at_ && text_[at_] != '0' && ends_there)
        return take(PgnToken::Kind::number, at_, end, end);
    for (end = at_ + 1; end < text_.size() && !ends_word(text_[end]);)
        ++end;
    // An old way to write a promotion: e8(Q).
    if (const std::string_view next = text_.substr(end, 3);
        next.size() == 3 && next[0] == '(' && next[1] >= 'A' && next[1] <= 'Z' && next[2] == ')')
        end += 3;
    end -= glued_result_length(text_.substr(at_, end - at_));
    take(PgnToken::Kind::word, at_, end, end);
    // Nearly every word is a move, and begins with a letter.
    const char first = next_.text[0];
    if (first >= 'A' && first <= 'z' && next_.text.size() > 1 &&
        (first != 'e' || (next_.text[1] != '.' && next_.text[1] != 'p')))
        return;
    if (!plain_result(next_.text).empty())
        next_.kind = PgnToken::Kind::result;
    else if (next_.text == "N" || any_of(signs, [&](const Sign& each) { return each.text == next_.text; }))
        next_.kind = PgnToken::Kind::glyph;
}

void PgnTokens::advance() {
    using Kind = PgnToken::Kind;
    skip_space();
    if (at_ == text_.size())
        return;
    const auto run_of = [&](std::string_view letters) {
        const std::size_t end = std::min(text_.find_first_not_of(letters, at_ + 1), text_.size());
        take(Kind::glyph, at_, end, end);
    };
    switch (text_[at_]) {
    case '{': return read_comment();
    case ';': return take(Kind::comment, at_ + 1, line_end(), line_end());
    case '[': return read_tag();
    case '(': return take(Kind::open, at_, at_, at_ + 1);
    case ')': return take(Kind::close, at_, at_, at_ + 1);
    case '*': return take(Kind::result, at_, at_ + 1, at_ + 1);
    case '$': return run_of("0123456789");
    case '!':
    case '?': return run_of("!?");
    default: return read_word();
    }
}

} // namespace catur

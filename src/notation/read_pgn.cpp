#include "notation/read_pgn.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/read_move.hpp"
#include "rules/judge.hpp"

namespace catur {
namespace {

using Kind = PgnToken::Kind;
using Fault = PgnFault::Kind;
using Index = GameTree::Index;
using Tags = std::vector<std::pair<std::string, std::string>>;

/// The tags that we act on are known in any letter case.
std::string tag_name(std::string_view written) {
    constexpr std::array<std::string_view, 10> known{"Event", "Site",   "Date", "Round", "White",
                                                     "Black", "Result", "FEN",  "SetUp", "Variant"};
    const auto* found = first_where(known, [&](std::string_view each) {
        return each.size() == written.size() && std::equal(each.begin(), each.end(), written.begin(),
                                                           [](char a, char b) { return small(a) == small(b); });
    });
    return std::string(found != nullptr ? *found : written);
}

std::optional<std::pair<std::string, std::string>> read_tag(std::string_view text) {
    text = trim(text);
    const auto is_in_name = [](char sign) {
        return is_small(small(sign)) || (sign >= '0' && sign <= '9') || sign == '_' || sign == '-';
    };
    const auto gap =
        static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_in_name) - text.begin());
    std::string_view quoted = trim(text.substr(gap));
    if (gap == 0)
        return std::nullopt;
    for (const std::string_view quote : {"\"", "“"}) {
        if (quoted.starts_with(quote)) {
            quoted.remove_prefix(quote.size());
            break;
        }
    }
    for (const std::string_view quote : {"”", "\""}) {
        if (quoted.ends_with(quote)) {
            quoted.remove_suffix(quote.size());
            break;
        }
    }
    if (quoted.find('\\') == std::string_view::npos)
        return std::pair(tag_name(text.substr(0, gap)), std::string(quoted));
    std::string value;
    for (std::size_t at = 0; at < quoted.size(); ++at) {
        at += quoted[at] == '\\' && quoted.substr(at + 1, 1).find_first_of("\"\\") == 0 ? 1 : 0;
        value += quoted[at];
    }
    return std::pair(tag_name(text.substr(0, gap)), std::move(value));
}

/// Figurines become the letters of `alphabet`, and a pawn's is dropped.
std::string without_figurines(std::string_view word, const Alphabet& alphabet) {
    constexpr std::array by_code{Role::king, Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn};
    std::u32string points;
    for (const char32_t point : code_points(word)) {
        if (point < U'♔' || point > U'♟')
            points += point == U'\uFE0E' || point == U'\uFE0F' ? U' ' : point;
        else if (const Role role = by_code[(point - U'♔') % 6]; role != Role::pawn)
            points += static_cast<char32_t>(alphabet.letter(role));
    }
    return to_utf8(points);
}

void add_words(std::string& comment, std::string_view words) {
    const auto is_space = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; };
    const auto is_gap = [&](char first, char second) { return is_space(first) && is_space(second); };
    std::string text(trim(words));
    text.erase(std::unique(text.begin(), text.end(), is_gap), text.end());
    std::replace_if(text.begin(), text.end(), is_space, ' ');
    if (comment.empty())
        comment = std::move(text);
    else if (!text.empty())
        comment += ' ' + text;
}

class GameReader {
public:
    GameReader(PgnTokens& tokens, const Alphabet& alphabet) : tokens_(tokens), alphabet_(alphabet) {}

    PgnGame read() {
        game_.line = tokens_.peek().line;
        game_.offset = tokens_.peek().offset;
        read_tags();
        for (; !is_at_next_game(); tokens_.advance())
            if (const PgnToken& token = tokens_.peek(); !take(token))
                break;
        if (!open_.empty())
            fail({Fault::unclosed_variation, open_.back().line});
        return std::move(game_);
    }

private:
    struct Variation {
        Index resume; ///< where the line that it interrupts stands
        int line;
    };

    void fail(PgnFault fault) {
        if (!game_.error)
            game_.error = std::move(fault);
    }

    void read_tags() {
        Tags tags;
        tags.reserve(32);
        int variant_line = 0;
        int fen_line = 0;
        for (; tokens_.peek().kind == Kind::tag; tokens_.advance()) {
            auto tag = read_tag(tokens_.peek().text);
            if (!tag || count_of(tags) == most_tags)
                continue;
            // A game may have no moves at all, and then the next one's tags follow its own.
            const bool is_repeated = any_of(tags, [&](const auto& each) { return each.first == tag->first; });
            if (is_repeated && (tokens_.peek().follows_blank_line || tag->first == "Event"))
                break;
            variant_line = tag->first == "Variant" ? tokens_.peek().line : variant_line;
            fen_line = tag->first == "FEN" ? tokens_.peek().line : fen_line;
            tags.push_back(std::move(*tag));
        }
        for (auto& [name, value] : tags)
            game_.tree.set_tag(name, std::move(value));
        game_.tree.reserve(256);
        set_up(variant_line, fen_line);
    }

    void set_up(int variant_line, int fen_line) {
        const std::string variant = variant_line > 0 ? lower(game_.tree.tag("Variant")) : "";
        const std::string fen = fen_line > 0 ? game_.tree.tag("FEN") : "";
        const bool is_shatranj = variant == "shatranj" && variant_of_fen(fen) == Variant::shatranj;
        if (!is_shatranj &&
            !contains(std::array<std::string_view, 6>{"", "?", "standard", "chess", "normal", "from position"},
                      variant))
            return fail({Fault::other_variant, variant_line, game_.tree.tag("Variant")});
        if (fen.empty())
            return;
        const Variant rules = is_shatranj ? Variant::shatranj : Variant::chess;
        const auto setup = read_fen(fen, rules);
        if (!setup)
            return fail({Fault::unreadable_fen, fen_line, fen, rules});
        if (const auto position = Position::from(*setup))
            game_.tree[GameTree::root].position = *position;
        else
            fail({Fault::impossible_fen, fen_line, fen, rules});
    }

    /// A set-up position may have any move number, and its moves still be counted from 1.
    bool is_past_first_move() const {
        return game_.tree[at_].parent != GameTree::root && game_.tree[at_].position.move_number() > 1;
    }

    /// Where neither player came, "0-0" is the result and no castling.
    bool is_forfeit(const PgnToken& token) const {
        if (token.kind != Kind::word || (token.text != "0-0" && token.text != "0:0"))
            return false;
        PgnTokens ahead = tokens_;
        ahead.advance();
        const bool is_last = ahead.peek().kind == Kind::end || ahead.peek().kind == Kind::tag;
        return is_last && (game_.tree.tag("Result") == "0-0" || token.text == "0:0" ||
                           (!has_moves_ && game_.tree.tag("FEN").empty()));
    }

    /// With no result and no tags between them, two games still part where a line begins again at move 1.
    bool is_at_next_game() const {
        const PgnToken& token = tokens_.peek();
        const bool begins_again = token.kind == Kind::number && token.text == "1" && open_.empty() && has_moves_ &&
                                  (game_.error ? token.follows_blank_line : is_past_first_move());
        return token.kind == Kind::end || (token.kind == Kind::tag && !token.text.starts_with('%')) || begins_again;
    }

    /// False once the game has ended.
    bool take(const PgnToken& token) {
        if (is_forfeit(token)) {
            game_.tree.set_tag("Result", "0-0");
            tokens_.advance();
            return false;
        }
        if (token.kind == Kind::result && (open_.empty() || game_.error)) {
            if (const std::string_view result = plain_result(token.text);
                result != "*" || game_.tree.tag("Result").empty())
                game_.tree.set_tag("Result", std::string(result));
            tokens_.advance();
            return false;
        }
        if (token.kind == Kind::unclosed_comment)
            fail({Fault::unclosed_comment, token.line});
        has_moves_ = has_moves_ || token.kind == Kind::word;
        if (game_.error)
            return true;
        if (token.kind == Kind::open)
            open(token.line);
        else if (token.kind == Kind::close)
            close(token.line);
        else if (broken_depth_ == 0)
            annotate_or_move(token);
        return true;
    }

    void open(int line) {
        if (count_of(open_) == deepest_variation)
            return fail({Fault::too_deep, line});
        open_.push_back({at_, line});
        if (broken_depth_ == 0)
            at_ = game_.tree[at_].parent;
        is_at_line_start_ = true;
    }

    void close(int line) {
        if (open_.empty())
            return game_.remarks.push_back({Fault::stray_bracket, line});
        if (broken_depth_ == open_.size())
            broken_depth_ = 0;
        at_ = open_.back().resume;
        open_.pop_back();
        // A variation with no moves is only a remark.
        take_drawings(lead_in_, game_.tree[at_].drawings);
        add_words(game_.tree[at_].comment, std::exchange(lead_in_, {}));
        is_at_line_start_ = false;
    }

    void annotate_or_move(const PgnToken& token) {
        GameTree::Node& node = game_.tree[at_];
        if (token.kind == Kind::comment) {
            std::string text(token.text);
            std::replace(text.begin(), text.end(), '}', ')');
            std::replace_if(
                text.begin(), text.end(), [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
            if (!is_at_line_start_)
                take_drawings(text, node.drawings);
            add_words(is_at_line_start_ ? lead_in_ : node.comment, text);
        } else if (token.kind == Kind::glyph) {
            if (const int glyph = glyph_number(token.text);
                glyph > 0 && at_ != GameTree::root && !is_at_line_start_)
                node.glyphs.push_back(glyph);
        } else if (token.kind == Kind::word) {
            play(token);
        }
    }

    void play(const PgnToken& token) {
        if (count_of(game_.tree) > most_moves_in_a_game)
            return fail({Fault::too_long, token.line});
        const auto move = move_of(token);
        if (move) {
            at_ = game_.tree.add(at_, *move);
            if (token.text.ends_with('#') && open_.empty())
                game_.said_to_mate = at_;
            if (is_at_line_start_)
                game_.tree[at_].lead_in = std::exchange(lead_in_, {});
            is_at_line_start_ = false;
            return;
        }
        if (open_.empty())
            return fail(move.error());
        game_.remarks.push_back(move.error());
        broken_depth_ = open_.size();
    }

    /// No move inside the result is a null move.
    Result<std::optional<Move>, PgnFault> move_of(const PgnToken& token) const {
        const Position& position = game_.tree[at_].position;
        const std::string_view word = token.text;
        const auto fault = [&](Fault kind, const decltype(PgnFault::cause)& cause) {
            return PgnFault{kind, token.line, std::string(word), position.variant(), position, cause};
        };
        if (word == "--" || word == "Z0" || word == "0000" || word == "@@@@") {
            if (position.in_check())
                return fault(Fault::null_move_in_check, {});
            return std::optional<Move>();
        }
        const auto attempt = is_plain_ascii(word)
                                 ? read_move(position, word, alphabet_)
                                 : read_move(position, without_figurines(word, alphabet_), alphabet_);
        if (!attempt)
            return fault(Fault::misread_move, attempt.error().kind);
        const Ruling ruling = judge(position, *attempt);
        if (!ruling)
            return fault(Fault::illegal_move, ruling.error());
        return std::optional(*ruling);
    }

    PgnTokens& tokens_;
    const Alphabet& alphabet_;
    PgnGame game_;
    Index at_ = GameTree::root;
    std::vector<Variation> open_;
    std::size_t broken_depth_ = 0; ///< of the variation whose rest is being left out
    std::string lead_in_;
    bool is_at_line_start_ = false; ///< of a variation
    bool has_moves_ = false;
};

} // namespace

Result<std::string, Phrase> read_pgn_file(const std::filesystem::path& path) {
    const auto bytes = read_file(path, most_pgn_bytes);
    return bytes ? decode_text(*bytes) : bytes;
}

float PgnReader::share() const {
    return text_.empty() ? 1 : static_cast<float>(tokens_.peek().offset) / static_cast<float>(text_.size());
}

std::optional<PgnGame> PgnReader::next() {
    // Between games there may be titles, rules of dashes and comments. A game begins with a tag, a first move
    // number, or a first move.
    std::optional<PgnTokens> at_comment;
    while (tokens_.peek().kind != Kind::end) {
        const PgnToken& token = tokens_.peek();
        PgnTokens ahead = tokens_;
        if (token.kind == Kind::number)
            ahead.advance();
        const auto attempt =
            ahead.peek().kind == Kind::word
                ? read_move(Position::start(), without_figurines(ahead.peek().text, alphabet_), alphabet_)
                : Misreading{Misreading::Kind::not_a_move};
        const bool is_move =
            attempt || (token.kind == Kind::number &&
                        (token.text == "1" || attempt.error().kind != Misreading::Kind::not_a_move));
        if (token.kind == Kind::tag || is_move) {
            if (is_move && at_comment)
                tokens_ = *at_comment;
            return GameReader(tokens_, alphabet_).read();
        }
        if (token.kind != Kind::comment)
            at_comment.reset();
        else if (!at_comment)
            at_comment = tokens_;
        if (token.kind == Kind::word)
            tokens_.skip_line();
        else
            tokens_.advance();
    }
    return std::nullopt;
}

std::string game_title(const GameTree& tree) {
    const auto known = [&](std::string_view name) { return tree.tag(name) == "?" ? "" : tree.tag(name); };
    if (!known("White").empty() || !known("Black").empty())
        return tree.tag("White") + " – " + tree.tag("Black");
    return known("ChapterName").empty() ? known("Event") : known("ChapterName");
}

std::string game_details(const GameTree& tree) {
    const std::string date = tree.tag("Date");
    std::vector<std::string> details{tree.tag("Event") == game_title(tree) ? "" : tree.tag("Event"),
                                     date.substr(0, date.find(".?")), tree.tag("Result")};
    std::erase_if(details,
                  [](const std::string& each) { return each.find_first_not_of("?*") == std::string::npos; });
    return join(details, " · ");
}

} // namespace catur

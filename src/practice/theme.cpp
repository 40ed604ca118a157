#include "practice/theme.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/names.hpp"
#include "lesson/read/form.hpp"

namespace catur {
namespace {

using Kind = ThemeFacts::Kind;
constexpr Color white = Color::white;
constexpr Color black = Color::black;

constexpr std::array<ThemeFacts, 19> themes{{
    {Theme::free_capture, "free-capture", Kind::puzzle, "king", {white, Role::bishop}, "hangingPiece"},
    {Theme::save_piece, "save-piece", Kind::puzzle, "threats", {black, Role::rook}},
    {Theme::escape_check, "escape-check", Kind::puzzle, "ways-out", {white, Role::king}},
    {Theme::mate_in_1, "mate-in-1", Kind::puzzle, "checkmate", {white, Role::queen}, "mateIn1"},
    {Theme::promotion, "promotion", Kind::puzzle, "promotion", {white, Role::pawn}, "promotion"},
    {Theme::avoid_stalemate, "avoid-stalemate", Kind::puzzle, "stalemate", {black, Role::king}},
    {Theme::fork, "fork", Kind::puzzle, "fork", {white, Role::knight}, "fork"},
    {Theme::pin, "pin", Kind::puzzle, "pin-skewer", {black, Role::bishop}, "pin"},
    {Theme::skewer, "skewer", Kind::puzzle, "pin-skewer", {white, Role::rook}, "skewer"},
    {Theme::discovered_attack,
     "discovered-attack",
     Kind::puzzle,
     "discovered-attack",
     {black, Role::knight},
     "discoveredAttack"},
    {Theme::mate_in_2, "mate-in-2", Kind::puzzle, "mate-patterns", {black, Role::queen}, "mateIn2"},
    {Theme::mate_in_3, "mate-in-3", Kind::puzzle, "mate-patterns", {white, Role::queen}, "mateIn3"},
    {Theme::legal_squares, "legal-squares", Kind::drill, "rook", {white, Role::knight}},
    {Theme::way_out, "way-out", Kind::drill, "ways-out", {white, Role::king}},
    {Theme::mate_or_stalemate, "mate-or-stalemate", Kind::drill, "stalemate", {black, Role::king}},
    {Theme::castling, "castling", Kind::drill, "castling-limits", {white, Role::rook}},
    {Theme::en_passant, "en-passant", Kind::drill, "en-passant", {black, Role::pawn}},
    {Theme::mixed, "mixed", Kind::other, "review-winning", {black, Role::knight}},
    {Theme::my_games, "my-games", Kind::other, "threats", {white, Role::pawn}},
}};

std::string bare(std::string_view word) {
    return join(split(lower(word), "-_ "), "");
}

} // namespace

std::span<const ThemeFacts> all_themes() {
    return themes;
}

const ThemeFacts& facts_of(Theme theme) {
    return themes[static_cast<std::size_t>(theme)];
}

std::string_view name(Theme theme) {
    return facts_of(theme).name;
}

Phrase theme_title(Theme theme) {
    return say("theme", name(theme));
}

bool is_drill(Theme theme) {
    return facts_of(theme).kind == Kind::drill;
}

std::optional<Theme> theme_named(std::string_view word) {
    const ThemeFacts* found = first_where(themes, [&](const ThemeFacts& each) { return each.name == word; });
    if (const std::string wanted = found == nullptr ? bare(word) : ""; !wanted.empty())
        found = first_where(themes, [&](const ThemeFacts& each) {
            return bare(each.name) == wanted || bare(each.lichess_tag) == wanted;
        });
    return found != nullptr ? std::optional(found->theme) : std::nullopt;
}

Theme theme_of_tags(std::string_view tags) {
    const std::vector<std::string> words = split(lower(tags), " ,;");
    for (const Theme theme : {Theme::mate_in_1, Theme::mate_in_2, Theme::mate_in_3, Theme::skewer, Theme::fork,
                              Theme::discovered_attack, Theme::pin, Theme::promotion, Theme::free_capture})
        if (contains(words, lower(facts_of(theme).lichess_tag)))
            return theme;
    return Theme::mixed;
}

std::optional<Theme> drill_for(std::string_view rule) {
    if (rule.starts_with("castl"))
        return Theme::castling;
    if (rule.starts_with("en-passant"))
        return Theme::en_passant;
    if (rule == "stalemate" || rule == "checkmate" || rule == "check")
        return Theme::mate_or_stalemate;
    const auto reason = reason_named(rule);
    if (reason == Reason::still_in_check || reason == Reason::double_check)
        return Theme::way_out;
    if ((reason > Reason::not_your_turn && reason < Reason::promotion_needed) ||
        role_named(rule).value_or(Role::ferz) <= Role::king)
        return Theme::legal_squares;
    return std::nullopt;
}

Phrase no_such_theme(std::string_view word) {
    Keys names;
    for (const ThemeFacts& facts : themes)
        names.push_back(facts.name);
    return say("practice.no-such-theme").with("word", excerpt(word)).with("suggestion", suggestion(word, names));
}

} // namespace catur

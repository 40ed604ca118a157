#include "lesson/run/typed_answer.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/catalogue.hpp"
#include "scene/move_entry.hpp"

namespace catur {
namespace {

Explanation unread(Phrase text) {
    return {.title = say("typed.title"), .text = std::move(text)};
}

std::optional<action::Choose> numbered(std::string_view text, int count) {
    const auto number = whole_number(text);
    if (!number || *number < 1 || *number > count)
        return std::nullopt;
    return action::Choose{static_cast<std::size_t>(*number - 1)};
}

TypedAnswer read_squares(std::string_view text) {
    std::vector<Square> squares;
    for (const std::string& word : split(text, " ,;")) {
        const auto square = Square::named(word);
        if (any_of(all_catalogues(),
                   [&](const Catalogue& each) { return each.plain(say("language.and")) == lower(word); }))
            continue;
        if (!square)
            return unread(say("typed.not-a-square").with("text", excerpt(word)));
        squares.push_back(*square);
    }
    if (squares.empty())
        return unread(say("typed.not-a-square").with("text", excerpt(text)));
    return squares;
}

} // namespace

TypedAnswer read_typed_answer(const Scene& scene, const Position& position, const action::Type& typed) {
    const std::string text(trim(plain_symbols(typed.text)));
    if (const auto role = scene.promotion ? typed_promotion(*scene.promotion, typed) : std::nullopt)
        return Attempt{scene.promotion->from, scene.promotion->to, role};
    if (std::holds_alternative<Touching>(scene.input))
        return read_squares(text);
    if (std::holds_alternative<Writing>(scene.input))
        return typed;
    if (!scene.choices.empty() && !scene.is_settled()) {
        if (const auto choice = numbered(text, count_of(scene.choices)))
            return *choice;
        return unread(say("typed.not-a-choice").with("count", count_of(scene.choices)));
    }
    if (!std::holds_alternative<Moving>(scene.input))
        return unread(say("typed.nothing-asked"));
    const auto attempt = read_move(position, text, typed.alphabet);
    if (!attempt)
        return explain(position, attempt.error());
    return *attempt;
}

} // namespace catur

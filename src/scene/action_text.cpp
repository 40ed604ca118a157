#include "scene/action_text.hpp"

#include "base/dispatch.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace catur {

namespace {

const std::vector<std::pair<std::string_view, Action>>& one_word_actions() {
    static const std::vector<std::pair<std::string_view, Action>> all{
        {"cancel", action::Cancel{}},   {"hint", action::Hint{}}, {"why", action::Why{}},
        {"restart", action::Restart{}}, {"back", action::Back{}}, {"skip", action::Skip{}},
        {"next", action::Next{}}};
    return all;
}

std::optional<Action> read_try(const std::vector<std::string>& words) {
    const auto from = words.size() >= 3 ? Square::named(words[1]) : std::nullopt;
    const auto to = from ? Square::named(words[2]) : std::nullopt;
    if (!to)
        return std::nullopt;
    const std::string last = words.size() > 3 ? words[3] : "-";
    return action::Try{{*from, *to, english_letters.role(last[0]), last == "O-O"}};
}

} // namespace

std::string write_action(const Action& action) {
    return dispatch(
        action,
        [](const action::Try& move) {
            std::string text = "try " + move.attempt.from.name() + " " + move.attempt.to.name();
            if (move.attempt.promotion)
                return text + " " + english_letters.letter(*move.attempt.promotion);
            return move.attempt.says_castling ? text + " O-O" : text;
        },
        [](const action::Type& typed) { return "type " + typed.alphabet.letters() + " " + typed.text; },
        [](action::Touch touch) { return "touch " + touch.square.name(); },
        [](action::Choose choice) { return "choose " + std::to_string(choice.index); },
        [](action::GoTo place) { return "go-to " + std::to_string(place.step); },
        [](action::Browse by) {
            return (by.plies < 0 ? "earlier " : "later ") + std::to_string(std::abs(by.plies));
        },
        [&](const auto&) {
            const auto* named = first_where(
                one_word_actions(), [&](const auto& each) { return each.second.index() == action.index(); });
            return std::string(named != nullptr ? named->first : "");
        });
}

std::optional<Action> read_action(std::string_view text) {
    if (const auto* named = first_where(one_word_actions(), [&](const auto& each) { return each.first == text; }))
        return named->second;
    const std::vector<std::string> words = split(text, " ");
    if (words.size() < 2)
        return std::nullopt;
    const std::string& verb = words[0];
    if (verb == "try")
        return read_try(words);
    if (verb == "type" && words[1].size() == roles.size())
        return action::Type{std::string(text.substr(std::min(text.size(), verb.size() + roles.size() + 2))),
                            Alphabet(words[1])};
    if (const auto square = Square::named(words[1]); square && verb == "touch")
        return action::Touch{*square};
    const auto number = whole_number(words[1]);
    if (number && (verb == "earlier" || verb == "later"))
        return action::Browse{verb == "later" ? *number : -*number};
    if (number && verb == "choose")
        return action::Choose{static_cast<std::size_t>(*number)};
    if (number && verb == "go-to")
        return action::GoTo{static_cast<std::size_t>(*number)};
    return std::nullopt;
}

} // namespace catur

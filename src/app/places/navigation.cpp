#include "app/places/navigation.hpp"

#include "app/files/contents.hpp"
#include "app/places/rule_places.hpp"
#include "base/dispatch.hpp"
#include "base/text.hpp"

namespace catur {

namespace {

/// The highest place that is no part of the rule book.
std::size_t below_rules(const PlaceStack& places) {
    return places
        .find([](const Place& each) { return each.screen() != Screen::rule && each.screen() != Screen::rule_list; })
        .value_or(0);
}

Outcome show_page(Screen screen, const PlaceStack& places) {
    if (!is_page(screen))
        return Outcome::ignored();
    if (places.top().screen() == screen && !places.top().is_presented())
        return Outcome::running({command::Refresh{}});
    if (screen == Screen::course)
        return Outcome::going({});
    if (screen != Screen::board && !is_about_class(screen))
        return Outcome::going({1, {screen}});
    if (is_about_class(screen) && places.top().screen() == Screen::pupils)
        return Outcome::going({places.size(), {screen}});
    const bool is_in_classroom = places.size() > 1 && places[1].screen() == Screen::classroom;
    return Outcome::going(is_in_classroom ? Route{2, {screen}} : Route{1, {Screen::classroom, screen}});
}

Outcome search_rules(const std::string& query, PlaceStack& places, const RuleBook& book) {
    const auto list = places.find(Screen::rule_list);
    if (!list || *list < below_rules(places))
        return Outcome::going({below_rules(places) + 1, {}, std::make_unique<RuleListPlace>(book, query)});
    dynamic_cast<RuleListPlace&>(places[*list]).search(query);
    return *list + 1 == places.size() ? Outcome() : Outcome::going(PlaceStack::back_to(*list));
}

Outcome show_rule(const std::string& topic, PlaceStack& places, const RuleBook& book) {
    const Rule* rule = book.about(topic);
    return rule != nullptr ? Outcome::going(places.replace(std::make_unique<RulePlace>(*rule, Json())))
                           : search_rules("", places, book);
}

Outcome leads_nowhere(std::string_view link) {
    return Outcome::failure(say("link.unknown").with("link", excerpt(link)));
}

Outcome follow_position(std::string fen, Desk& desk) {
    std::replace(fen.begin(), fen.end(), '_', ' ');
    // The board may have the moves and drawings that led there.
    if (desk.board().fen() == fen)
        return Outcome::running({command::Show{Screen::board}});
    if (kind_of_text(fen) != ChessText::position)
        return leads_nowhere(fen);
    return Outcome::running({command::Show{Screen::board}, command::PasteToBoard{fen}});
}

Outcome follow(const Link& link, const PlaceStack& places, const Library& library, Desk& desk) {
    const std::string name = lower(trim(link.name));
    const auto page = link.kind == "page" ? screen_named(name) : std::nullopt;
    if (link.kind.empty())
        return places.top().screen() == Screen::welcome ? Outcome() : show_page(Screen::course, places);
    if (link.kind == "fen")
        return follow_position(link.name, desk);
    if (places.top().link() == Link{link.kind, name})
        return {};
    if (link.kind == "lesson" && library.course().find(name))
        return Outcome::running({command::Show{Screen::course}, command::OpenLesson{name}});
    if (link.kind == "puzzle")
        return Outcome::running({command::Show{Screen::course}, command::OpenPuzzle{link.name}});
    if (link.kind == "rule" && library.rules().about(name) != nullptr)
        return Outcome::running(
            {command::Show{Screen::course}, command::Show{Screen::rule_list}, command::ShowRule{name}});
    if (page && is_page(*page))
        return Outcome::running({command::Show{*page}});
    return leads_nowhere(link.kind == "lesson" ? name : link.kind + "=" + link.name);
}

} // namespace

Outcome carry_out(const NavigationCommand& command, PlaceStack& places, const Library& library, Desk& desk) {
    const auto unwind = [&](std::size_t keep) {
        return keep > 0 && keep < places.size() ? Outcome::going({keep}) : Outcome::ignored();
    };
    return dispatch(
        command, [&](command::Show show) { return show_page(show.screen, places); },
        [&](command::Back) { return unwind(places.size() - 1); },
        [&](const command::ShowRule& rule) { return show_rule(rule.topic, places, library.rules()); },
        [&](const command::SearchRules& search) { return search_rules(search.query, places, library.rules()); },
        [&](command::LeaveRuleBook) { return unwind(below_rules(places) + 1); },
        [&](const command::FollowLink& wanted) { return follow(wanted.link, places, library, desk); });
}

const Place* waiting_beneath_rules(const PlaceStack& places) {
    const Place& place = places[below_rules(places)];
    return &place != &places.top() && place.scene() != nullptr ? &place : nullptr;
}

} // namespace catur

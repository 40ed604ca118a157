#include "app/places/place_stack.hpp"

#include "app/learn/study_place.hpp"

namespace catur {

std::optional<std::size_t> PlaceStack::find(const std::function<bool(const Place&)>& test) const {
    for (std::size_t at = size(); at-- > 0;)
        if (test(*places_[at]))
            return at;
    return std::nullopt;
}

std::optional<std::size_t> PlaceStack::find(Screen screen) const {
    return find([&](const Place& each) { return each.screen() == screen; });
}

Route PlaceStack::push(std::unique_ptr<Place> place, std::optional<Screen> parent) const {
    return {size(), parent && size() == 1 ? std::vector{*parent} : std::vector<Screen>(), std::move(place)};
}

Route PlaceStack::replace(std::unique_ptr<Place> place, std::optional<Screen> parent) const {
    if (top().screen() != place->screen())
        return push(std::move(place), parent);
    return {size() - 1, {}, std::move(place)};
}

void PlaceStack::keep_only(std::size_t count) {
    places_.resize(std::min(count, size()));
    ++revision_;
}

void PlaceStack::add(std::unique_ptr<Place> place, int id) {
    place->id_ = id > 0 ? id : next_id_++;
    if (size() == deepest)
        places_.erase(places_.begin() + 1);
    places_.push_back(std::move(place));
    ++revision_;
}

Link PlaceStack::link() const {
    const auto at = find([](const Place& each) { return each.link().has_value(); });
    // "Who is learning?" only stands in for the course when it is at the bottom.
    return at > 0U ? *places_[*at]->link() : Link();
}

Phrase PlaceStack::back_words() const {
    const auto* study = dynamic_cast<const StudyPlace*>(&top());
    if (size() == 2 && study != nullptr && study->chapter() != nullptr)
        return study->chapter()->title;
    return beneath() != nullptr ? beneath()->title() : Phrase();
}

} // namespace catur

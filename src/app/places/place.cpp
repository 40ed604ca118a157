#include "app/places/place.hpp"

#include "app/outcome.hpp"
#include "lesson/run/runner.hpp"

namespace catur {

Phrase Place::title() const {
    if (scene() != nullptr)
        return scene()->title;
    switch (screen_) {
    case Screen::course:
    case Screen::welcome: return say("course.all-lessons");
    case Screen::profiles: return say("profile.who");
    case Screen::rule_list: return say("rules.title");
    case Screen::pupils: return say("class.title");
    case Screen::games: return say("games.back");
    default: return say((is_about_class(screen_) ? "class.page." : "tab.") + std::string(name(screen_)));
    }
}

std::optional<Link> Place::link() const {
    if (!is_page(screen_) || screen_ == Screen::course)
        return std::nullopt;
    return Link{"page", std::string(name(screen_))};
}

const Game* Place::game() const {
    return runner() != nullptr && !runner()->scene().summary ? &runner()->game() : nullptr;
}

Offer Place::onward() const {
    return {say("present.leave"), command::Back{}};
}

Outcome Place::show() {
    return {};
}

std::vector<Inquiry> Place::inquiries_for(const Action& action) const {
    return runner() != nullptr ? runner()->inquiries_for(action) : std::vector<Inquiry>();
}

Outcome Place::act(const Action& /*action*/) {
    return Outcome::ignored();
}

Outcome Place::tick(double /*now*/) {
    return Outcome::ignored();
}

Outcome Place::revised_if(bool fits) {
    revision_ += fits ? 1 : 0;
    return fits ? Outcome() : Outcome::ignored();
}

} // namespace catur

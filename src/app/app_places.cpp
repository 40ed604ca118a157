#include "app/app.hpp"
#include "base/lists.hpp"
#include "store/gradebook.hpp"

namespace catur {

// The part of the App that changes its stack of places: going, seating somebody, writing down and reopening.

Outcome App::go(Route route) {
    waiting_.reset();
    // Whoever goes anywhere has been welcomed.
    if (route.keep == 0 || places_[0].screen() == Screen::welcome) {
        places_.keep_only(0);
        places_.add(maker_.page(roster_.awaits_learner() ? Screen::profiles : Screen::course));
    }
    places_.keep_only(std::max<std::size_t>(route.keep, 1));
    for (const Screen page : route.pages)
        if (page != places_[0].screen())
            places_.add(maker_.page(page));
    if (route.top)
        places_.add(std::move(route.top));
    // An earlier term is only for looking at, and nothing new must be recorded in it.
    if (contains(std::array{Screen::classroom, Screen::presentation, Screen::worksheet}, screen()) &&
        !places_.find([](const Place& each) { return is_about_class(each.screen()); }) &&
        return_to_latest_term(*store_))
        desk_.handed_out().reread();
    return places_.top().show();
}

void App::pin_language() {
    // Until they have one of their own, theirs is the computer's, which a classmate can change.
    if (learner_.progress().profile() && !learner_.progress().setting("language") &&
        !learner_.settings().language.empty())
        learner_.progress().set("language", learner_.settings().language);
}

Outcome App::seat(const std::string& id) {
    roster_.reread();
    const Profile* profile = roster_.find(id);
    if (profile == nullptr && !id.empty())
        return Outcome::ignored();
    if (profile != nullptr)
        desk_.lock().lock();
    is_language_unclaimed_ = is_language_unclaimed_ && id == learner_.progress().id();
    learner_.become(Progress(store_, profile != nullptr ? std::optional(*profile) : std::nullopt));
    roster_.note_seating(profile != nullptr);
    pin_language();
    if (!is_language_given_ && !is_language_unclaimed_ && !learner_.settings().language.empty())
        set_language(learner_.settings().language);

    const std::optional<Waiting> waited = std::exchange(waiting_, std::nullopt);
    Outcome outcome = go({});
    if (roster_.awaits_learner()) {
        waiting_ = waited;
    } else if (waited) {
        const bool was_launching = std::exchange(is_launching_, waited->is_of_launch);
        perform(waited->command);
        is_launching_ = was_launching;
    } else if (keeps_places_ && profile != nullptr) {
        outcome.add(reopen(Json::parse(places_of(*store_, id)), true));
    }
    return outcome;
}

std::string App::written_places() const {
    if (waiting_)
        return {};
    std::vector<Json> places;
    places.reserve(places_.size());
    for (std::size_t at = 0; at < places_.size(); ++at)
        places.push_back(PlaceMaker::written(places_[at]));
    return Json()
        .number("format", PlaceMaker::format)
        .text("owner", learner_.progress().id())
        .objects("places", places)
        .line();
}

void App::save_places() {
    // At every start that has to ask, the teacher's places would be written over before the teacher could ask for
    // them.
    const bool is_only_asking = screen() == Screen::welcome ||
                                (screen() == Screen::profiles && places_.size() == 1 && saved_places_.empty());
    if (!keeps_places_ || is_only_asking)
        return;
    if (const std::string text = written_places(); !text.empty() && std::exchange(saved_places_, text) != text)
        catur::save_places(*store_, learner_.progress().id(), text);
}

Outcome App::reopen(const Json& written, bool is_from_store) {
    const std::vector<Json> wanted =
        written.number("format") == PlaceMaker::format ? written.objects("places") : std::vector<Json>();
    if (wanted.empty())
        return {};
    // Those that are still open may have come further than what was written of them.
    std::size_t kept = 0;
    while (kept < std::min(wanted.size(), places_.size()) && places_[kept].id() == wanted[kept].number("id"))
        ++kept;
    waiting_.reset();
    places_.keep_only(kept);
    if (kept == 0)
        places_.add(maker_.page(roster_.awaits_learner() ? Screen::profiles : Screen::course),
                    wanted.front().number("id"));
    for (std::size_t at = std::max<std::size_t>(kept, 1); at < std::min(wanted.size(), PlaceStack::deepest); ++at) {
        // Somebody who was last seen making way for another does not want that screen again.
        if (is_from_store && wanted[at].text("screen") == name(Screen::profiles))
            continue;
        if (auto place = maker_.reopen(wanted[at]))
            places_.add(std::move(place), wanted[at].number("id"));
    }
    if (is_from_store)
        saved_places_ = written_places();
    return places_.size() > 1 ? places_.top().show() : Outcome();
}

Outcome App::reopen(const command::Reopen& wanted) {
    const Json written = Json::parse(wanted.places);
    const std::string owner = written.text("owner");
    if (wanted.is_reload && roster_.awaits_learner() && roster_.find(owner) != nullptr) {
        const bool keeps_places = std::exchange(keeps_places_, false);
        apply(seat(owner));
        keeps_places_ = keeps_places;
    }
    if (written.number("format") != PlaceMaker::format || (!owner.empty() && owner != learner_.progress().id()))
        return Outcome::running({command::FollowLink{wanted.otherwise}});
    // The first visit's entry.
    if (screen() == Screen::welcome && written.objects("places").size() == 1)
        return {};
    return reopen(written, false);
}

Outcome App::reload_changed_lesson() {
    OwnLessons& own = library_.own();
    if (!own.look_again())
        return Outcome::ignored();
    if (screen() == Screen::editor)
        return places_.top().show();
    const Material* material = places_.top().material();
    const OwnLesson* changed =
        material != nullptr && material->kind == Material::Kind::file ? own.at(material->name) : nullptr;
    if (changed == nullptr || changed->is_read)
        return {};
    // While the file has problems, its last good reading stays on show.
    const auto [lesson, notice] = library_.load(*material);
    if (auto place = lesson ? maker_.reopen(PlaceMaker::written(places_.top())) : nullptr) {
        const int id = places_.top().id();
        places_.keep_only(places_.size() - 1);
        places_.add(std::move(place), id);
        return places_.top().show().telling(notice);
    }
    return Outcome().telling(notice);
}

} // namespace catur

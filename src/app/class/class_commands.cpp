#include "app/class/class_commands.hpp"

#include "app/class/class_place.hpp"
#include "app/profiles/class_list.hpp"
#include "app/teach/presentation_place.hpp"
#include "base/dispatch.hpp"
#include "base/lists.hpp"

namespace catur {

namespace {

Outcome show_pupil(const std::string& id, const PlaceStack& places, Library& library, Roster& roster) {
    roster.reread();
    const Profile* profile = roster.find(id);
    if (profile == nullptr)
        return Outcome::ignored();
    const Material material{Material::Kind::mistakes, id};
    const SharedLesson mistakes = library.load(material).lesson;
    if (!mistakes)
        return Outcome::good_news(
            say("pupil.no-mistakes").with("name", profile_title(*profile, roster.profiles())));
    return Outcome::going(
        places.push(std::make_unique<PresentationPlace>(material, Presentation(mistakes, 0, false))));
}

Outcome show_results(const std::vector<std::string>& pupils, Screen screen, const std::string& seated) {
    if (pupils.empty())
        return Outcome::ignored();
    // A pupil restoring their own is on one of these screens; otherwise it is a teacher collecting.
    const bool restores = contains(std::array{Screen::welcome, Screen::profiles, Screen::progress}, screen);
    const bool is_own = contains(pupils, seated) || (restores && pupils.size() == 1);
    Outcome outcome;
    if (is_own)
        outcome.then.emplace_back(command::ChooseProfile{contains(pupils, seated) ? seated : pupils.front()});
    // By way of the course, so that a page which is open already is opened anew.
    outcome.then.emplace_back(command::Show{Screen::course});
    const Screen restored = is_own ? Screen::progress : Screen::profiles;
    outcome.then.emplace_back(command::Show{restores ? restored : Screen::pupils});
    return outcome;
}

} // namespace

Outcome carry_out(const ClassCommand& command, PlaceStack& places, Library& library, Roster& roster,
                  const std::string& seated) {
    return dispatch(
        command,
        [&](const command::ChooseClass& wanted) {
            auto* page = places.top_as<ClassPlace>();
            if (page == nullptr)
                return Outcome::ignored();
            page->choose(wanted.school_class);
            return Outcome();
        },
        [&](const command::ShowPupil& wanted) { return show_pupil(wanted.id, places, library, roster); },
        [&](const command::ShowResults& read) { return show_results(read.pupils, places.top().screen(), seated); });
}

} // namespace catur

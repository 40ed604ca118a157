#include "app/class/class_commands.hpp"

#include "app/class/class_place.hpp"
#include "app/class/quick_quiz.hpp"
#include "app/teach/presentation_place.hpp"
#include "base/dispatch.hpp"
#include "base/lists.hpp"

namespace catur {

namespace {

Outcome show_mistake(const command::ShowMistake& wanted, const PlaceStack& places, Library& library, Desk& desk) {
    const Material material{Material::Kind::mistakes, wanted.pupil};
    const SharedLesson mistakes = library.load(material).lesson;
    return mistakes ? Outcome::going(places.push(std::make_unique<PresentationPlace>(
                          material, Presentation(mistakes, wanted.at, false), desk)))
                    : Outcome::ignored();
}

Outcome start_quick_quiz(const ClassPlace* page, Dice& dice, const Catalogue& catalogue) {
    if (page == nullptr)
        return Outcome::ignored();
    Material quiz = quick_quiz(page->report(), dice);
    quiz.name = catalogue.plain(say("class.quick-quiz"));
    return Outcome::running({command::Present{quiz}});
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

Outcome carry_out(const ClassCommand& command, PlaceStack& places, Library& library, Roster& roster, Desk& desk,
                  Dice& dice, const Catalogue& catalogue, const std::string& seated) {
    const auto open = [&](Screen screen, const std::string& subject) {
        return Outcome::going(places.replace(std::make_unique<ClassPlace>(screen, library, roster, desk, subject)));
    };
    return dispatch(
        command,
        [&](const command::ChooseClass& wanted) {
            desk.choose_class(wanted.school_class);
            return Outcome::running({command::Refresh{}});
        },
        [&](const command::ShowPupil& wanted) {
            return roster.find(wanted.id) != nullptr ? open(Screen::pupil, wanted.id) : Outcome::ignored();
        },
        [&](const command::ShowMistake& wanted) { return show_mistake(wanted, places, library, desk); },
        [&](const command::ShowHomework& wanted) { return open(Screen::homework, wanted.id); },
        [&](command::QuickQuiz) { return start_quick_quiz(places.top_as<ClassPlace>(), dice, catalogue); },
        [&](const command::ShowResults& read) { return show_results(read.pupils, places.top().screen(), seated); });
}

} // namespace catur

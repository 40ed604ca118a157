#include "app/learn/practice_commands.hpp"

#include "app/learn/recommendation.hpp"
#include "app/learn/study_place.hpp"
#include "base/dispatch.hpp"
#include "base/text.hpp"
#include "practice/practice_set.hpp"

namespace catur {

Outcome open_set(Lesson set, std::optional<Theme> theme, const command::Practise& more, const PlaceStack& places,
                 const Course& course, Learner& learner) {
    Material material{Material::Kind::set, std::string(theme ? name(*theme) : more.collection), items_in(set)};
    auto place = std::make_unique<StudyPlace>(std::move(material), std::make_shared<const Lesson>(std::move(set)),
                                              0, course, learner, more);
    return Outcome::going(places.replace(std::move(place), Screen::practice));
}

Outcome carry_out(const PracticeCommand& command, const PlaceStack& places, Library& library, Learner& learner,
                  Dice& dice) {
    const auto practise = [&](const command::Practise& wanted) {
        const Skill skill = skill_from(learner.progress().attempts());
        if (!wanted.collection.empty()) {
            Lesson set = collection_set(wanted.collection, skill, library.shelf());
            return set.steps.empty() ? Outcome::ignored()
                                     : open_set(std::move(set), {}, wanted, places, library.course(), learner);
        }
        const auto learnt = [&](std::string_view lesson) {
            return has_learnt(library.course(), learner.progress(), lesson);
        };
        Lesson set = wanted.theme
                         ? theme_set(*wanted.theme, skill, library.shelf(), dice, reason_named(wanted.rule))
                         : adaptive_set(skill, learnt, library.shelf(), dice);
        if (set.steps.empty())
            return Outcome::failure(
                say(wanted.theme == Theme::my_games ? "practice.no-games" : "practice.no-imports"));
        return open_set(std::move(set), wanted.theme, wanted, places, library.course(), learner);
    };
    const auto open_puzzle = [&](const command::OpenPuzzle& wanted) {
        const auto puzzle = library.shelf().find(std::string(trim(wanted.id)));
        if (!puzzle)
            return Outcome::failure(say("practice.no-such-puzzle").with("id", excerpt(wanted.id)));
        return open_set(set_of({puzzle->id}, puzzle->theme, library.shelf()), puzzle->theme, {puzzle->theme},
                        places, library.course(), learner);
    };
    return dispatch(command, practise, open_puzzle);
}

} // namespace catur

#include "support/describe.hpp"

#include "app/class/class_place.hpp"
#include "app/places/rule_places.hpp"
#include "app/play/match_place.hpp"
#include "app/teach/games_place.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "support/support.hpp"

#include <sstream>

namespace catur::test {

namespace {

void describe_markup(std::ostream& out, const Markup& markup) {
    for (std::size_t mark = 0; mark < mark_count; ++mark)
        out << names_of(markup.squares(static_cast<Mark>(mark))) << '|';
    for (const Arrow& arrow : markup.arrows())
        out << arrow.from.name() << arrow.to.name() << ' ';
    out << markup.ghosts().size() << write_drawings(markup.drawings()) << '\n';
}

void describe_scene(std::ostream& out, const Scene& scene) {
    for (const Phrase& words : {scene.title, scene.place, scene.words})
        out << english(words) << '\n';
    if (scene.prompt)
        out << english(scene.prompt->text) << english(scene.prompt->detail) << '\n';
    if (scene.feedback)
        out << english(scene.feedback->title) << english(scene.feedback->text) << '\n';
    for (const Choice& choice : scene.choices)
        out << english(choice.label) << static_cast<int>(choice.status) << '\n';
    for (const StepStatus status : scene.steps)
        out << static_cast<int>(status);
    if (scene.summary)
        out << " solved " << scene.summary->solved << " stars " << scene.summary->stars.value_or(-1)
            << join(scene.summary->revisit, " ");
    out << "\nphase " << static_cast<int>(scene.phase) << " stars " << scene.stars << " input "
        << scene.input.index() << ' ' << write_fen(Setup{.board = scene.diagram.board}) << name(scene.viewpoint)
        << '\n';
    describe_markup(out, scene.diagram.markup);
    if (const auto* moving = std::get_if<Moving>(&scene.input))
        for (const Bitboard dots : moving->dots)
            out << dots.count();
    for (const bool flag : {scene.promotion.has_value(), scene.just_solved, scene.film_is_taken_back,
                            scene.is_presented, scene.can_reveal, scene.can_back, scene.can_browse_back,
                            scene.can_browse_on, scene.can_hint, scene.can_restart, scene.can_skip, scene.can_next})
        out << flag;
}

} // namespace

std::string describe(const App& app) {
    std::ostringstream out;
    for (std::size_t at = 1; at < app.places().size(); ++at)
        out << name(app.places()[at].screen()) << " > ";
    if (app.scene() != nullptr)
        describe_scene(out, *app.scene());
    if (const Runner* runner = app.places().top().runner())
        for (std::size_t step = 0; step < runner->lesson().steps.size(); ++step)
            out << ' ' << runner->lesson().steps[step].name << ':' << runner->open_slips(step);
    if (const auto* list = app.place<RuleListPlace>())
        out << list->query();
    if (const auto* list = app.place<GamesPlace>())
        out << list->query() << list->games().entries().size();
    if (const auto* pupils = app.place<ClassPlace>())
        out << pupils->report().school_class.value_or("all");
    return out.str();
}

} // namespace catur::test

#include "app/paper/sheet_planner.hpp"

#include "app/paper/handouts.hpp"
#include "base/lists.hpp"
#include "lesson/standing.hpp"

namespace catur {
namespace {

using Candidates = std::vector<SheetPlan::Candidate*>;

/// Enough of a theme or a collection for two versions, and so also for choosing among.
int pool_size(const SheetOrder& order) {
    return 2 * std::max(std::max(order.count, SheetOrder::usual_count) / count_of(order.sources), 2);
}

int next_number(const SheetPlan& plan) {
    return plan.candidates.empty() ? 1 : plan.candidates.back().number + 1;
}

/// A lesson rises as it goes, and a longer solution is harder than a shorter.
Candidates third_of(Candidates all, SheetOrder::Level level) {
    std::stable_sort(all.begin(), all.end(), [](const auto* a, const auto* b) {
        return a->exercise.solution.size() < b->exercise.solution.size();
    });
    const std::ptrdiff_t third = static_cast<int>(level) - 1;
    Candidates part(all.begin() + std::ssize(all) * third / 3,
                    all.begin() + (std::ssize(all) * (third + 1) + 2) / 3);
    std::sort(part.begin(), part.end());
    return part;
}

/// From its beginning, or else evenly from all of it.
Candidates some_of(const Candidates& all, std::size_t count, bool from_start) {
    Candidates some;
    count = std::min(count, all.size());
    for (std::size_t at = 0; at < count; ++at)
        some.push_back(all[from_start ? at : at * all.size() / count]);
    return some;
}

/// What each version takes from one source: other exercises of the same level, as far as there are enough.
std::array<Candidates, 2> share_of(const SheetOrder& order, std::size_t source, SheetPlan& plan) {
    const Material::Kind kind = order.sources[source].kind;
    const bool is_pool = order.sources[source].is_pool();
    Candidates all;
    for (SheetPlan::Candidate& each : plan.candidates)
        if (each.source == source && (order.only.empty() || contains(order.only, each.number)))
            all.push_back(&each);
    if (!order.only.empty())
        return {all, all};
    // Where the words are part of the question, they may well name the trick.
    const auto needs_words = [](const SheetPlan::Candidate* each) { return each->exercise.bare_question.empty(); };
    if (order.style.is_mixed && !all_of(all, needs_words))
        std::erase_if(all, needs_words);
    if (!is_pool && order.level != SheetOrder::Level::any)
        all = third_of(all, order.level);
    const std::size_t total = order.count > 0 ? order.count : SheetOrder::usual_count;
    const std::size_t sources = order.sources.size();
    const std::size_t count = order.count == 0 && !is_pool && sources == 1
                                  ? std::size_t{SheetOrder::most_exercises}
                                  : (total + sources - 1 - source) / sources;
    const bool differ = order.has_versions && all.size() >= 2 * count;
    const Candidates some = some_of(all, differ ? 2 * count : count, kind == Material::Kind::collection);
    if (!differ)
        return {some, some};
    std::array<Candidates, 2> versions;
    for (std::size_t at = 0; at < some.size(); ++at)
        versions[at % 2].push_back(some[at]);
    return versions;
}

void choose(const SheetOrder& order, SheetPlan& plan) {
    std::array<Candidates, 2> versions;
    for (std::size_t source = 0; source < order.sources.size(); ++source) {
        const std::array<Candidates, 2> share = share_of(order, source, plan);
        append(versions[0], share[0]);
        append(versions[1], share[1]);
    }
    const bool are_alike = versions[0] == versions[1];
    Dice dice(order.seed);
    if (order.style.is_mixed)
        for (Candidates& version : versions)
            dice.shuffle(version);
    // So that neighbours never have the same exercise under the same number.
    if (are_alike)
        std::rotate_copy(versions[0].begin(), versions[0].begin() + std::ssize(versions[0]) / 2, versions[0].end(),
                         versions[1].begin());
    for (std::size_t version = 0; !versions[0].empty() && version < (order.has_versions ? 2U : 1U); ++version) {
        std::vector<PaperExercise>& exercises = plan.sheet.versions.emplace_back();
        plan.questions.emplace_back();
        for (SheetPlan::Candidate* each : versions[version]) {
            each->is_chosen = true;
            exercises.push_back(each->exercise);
            plan.questions.back().push_back(QuestionRef::of(each->exercise.step, each->lesson_key));
            // An author's arrows and marks point to it too.
            if (order.style.is_mixed && !each->exercise.bare_question.empty())
                exercises.back().diagram = diagram_of(each->exercise.step.game);
        }
    }
}

} // namespace

void SheetPlanner::add_puzzle(Step step, int number, std::size_t source, SheetPlan& plan) {
    const std::string key = step.name + step.recipe;
    if (!solved_.contains(key))
        solved_[key] = paper_exercises(std::make_shared<const Lesson>(Lesson{.steps = {std::move(step)}}));
    for (const PaperExercise& exercise : solved_[key])
        plan.candidates.push_back({number, source, exercise});
}

void SheetPlanner::add_collection(const SheetOrder& order, std::size_t source, SheetPlan& plan) {
    constexpr std::array<std::pair<int, int>, 4> ratings{{{0, 9999}, {0, 999}, {1000, 1499}, {1500, 9999}}};
    const auto [lowest, highest] = ratings[static_cast<std::size_t>(order.level)];
    const std::string& title = order.sources[source].name;
    PuzzleShelf& shelf = library_.shelf();
    std::map<int, std::string> ids;
    for (const NumberedId& each :
         shelf.ids_in({title, source == 0 ? order.first : 1, pool_size(order), lowest, highest}))
        ids[each.number] = each.id;
    for (const int number : order.sources.size() == 1 ? order.only : std::vector<int>())
        for (const NumberedId& each : shelf.ids_in({title, number, 1}))
            ids[each.number] = each.id;
    for (const auto& [number, id] : ids)
        if (const auto puzzle = shelf.find(id))
            add_puzzle(step_of(*puzzle), source == 0 ? number : next_number(plan), source, plan);
    for (const Collection& collection : shelf.collections())
        if (source == 0 && collection.title == title)
            plan.in_collection = collection.count;
    plan.sheet.title = Phrase::literal(title);
}

void SheetPlanner::add_source(const SheetOrder& order, std::size_t source, SheetPlan& plan) {
    const Material& material = order.sources[source];
    if (material.kind == Material::Kind::collection)
        return add_collection(order, source, plan);
    if (const auto theme = material.kind == Material::Kind::class_set ? theme_named(material.name) : std::nullopt) {
        const auto third =
            order.level == SheetOrder::Level::any ? std::nullopt : std::optional(static_cast<int>(order.level) - 1);
        Lesson set = class_set(*theme, pool_size(order), order.seed, third);
        for (Step& step : set.steps)
            add_puzzle(std::move(step), next_number(plan), source, plan);
        plan.sheet.title = set.title;
        plan.sheet.rule = set.summary;
        return;
    }
    const auto [lesson, notice] = library_.load(material);
    if (notice)
        plan.notices.push_back(*notice);
    if (!lesson)
        return;
    std::vector<PaperExercise> exercises = paper_exercises(lesson);
    if (const int missing = standing_in(*lesson, {}).exercises - count_of(exercises);
        missing > 0 && material.kind == Material::Kind::file)
        plan.notices.push_back({Tone::note, say("sheet.left-out").with("count", missing)});
    for (PaperExercise& exercise : exercises)
        plan.candidates.push_back({next_number(plan), source, std::move(exercise), material.key_of(*lesson)});
    plan.sheet.title = lesson->title;
    plan.sheet.rule =
        material.kind == Material::Kind::lesson ? rule_sentence(*lesson, library_.rules()) : lesson->summary;
}

SheetPlan SheetPlanner::plan(const SheetOrder& order) {
    SheetPlan plan{.sheet = {.style = order.style}};
    std::vector<Phrase> titles;
    for (std::size_t source = 0; source < order.sources.size(); ++source) {
        plan.sheet.title = {};
        add_source(order, source, plan);
        if (plan.sheet.title.empty())
            return {.notices = plan.notices};
        titles.push_back(plan.sheet.title);
    }
    choose(order, plan);
    const int* missing = first_where(order.only, [&](int number) {
        return !any_of(plan.candidates, [&](const SheetPlan::Candidate& each) { return each.number == number; });
    });
    if (missing != nullptr)
        plan.fault = say("sheet.no-such-number").with("number", *missing);
    else if (plan.sheet.versions.empty())
        plan.fault = say(order.level == SheetOrder::Level::any ? "paper.nothing" : "sheet.none-of-level")
                         .with("title", Phrase::all_of(titles));
    if (titles.size() > 1)
        plan.sheet.title = Phrase::all_of(titles);
    if (order.style.is_mixed)
        plan.sheet.title = say("sheet.mixed-title");
    if (order.style.is_mixed || titles.size() > 1)
        plan.sheet.rule = {};
    return plan;
}

} // namespace catur

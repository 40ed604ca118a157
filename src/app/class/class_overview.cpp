#include "app/class/class_overview.hpp"

#include "app/play/given_game.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/names.hpp"
#include "lesson/run/runner.hpp"
#include "notation/fen.hpp"
#include "notation/read_move.hpp"
#include "rules/judge.hpp"
#include "search/assessment.hpp"
#include "store/keys.hpp"

namespace catur {
namespace {

Phrase place_of(const LoggedAttempt& attempt, const SharedLesson& lesson) {
    if (const auto theme = theme_named(attempt.theme))
        return theme_title(*theme);

    return lesson ? lesson->title : Phrase::literal(LessonKey::parse(attempt.lesson).name);
}

Phrase verdict_on_answer(const Position& position, Move move) {
    // A pupil's page has many mistakes, and all are worked out as it opens.
    const Assessment assessment = assess({.position = position, .move = move, .effort = full_effort / 10});
    return assessment.is_punished()
               ? Phrase::sentences(
                     {say("pupil.allows"), move_in_words(assessment.after(), assessment.answer.moves.front())})
               : say("pupil.not-the-goal");
}

Explanation explain_mistake(const Game& game, const LoggedAttempt& logged) {
    Explanation why{.text = say("pupil.chose-wrongly")};
    if (const auto square = Square::named(logged.answer)) {
        why.text = say("pupil.touched").with("square", square->name());
        why.markup.add(Mark::wrong, *square);
    } else if (const auto attempt = read_move(game.position(), logged.answer, english_letters);
               attempt && attempt->from != attempt->to) {
        const Ruling ruling = judge(game, *attempt);
        why = ruling ? Explanation{.text = verdict_on_answer(game.position(), *ruling)}
                     : explain(game.position(), ruling.error());
        if (!ruling)
            why.text = say("pupil.was-told").with("why", why.text);
        why.text = Phrase::sentences(
            {say("pupil.tried").with("from", attempt->from.name()).with("to", attempt->to.name()), why.text});
        why.markup.add(std::vector{Drawing{attempt->from, attempt->to, Drawing::Ink::blue}});
    }
    return why;
}

/// What the pupil was asked, if the lesson is still here.
Phrase question_of(const LoggedAttempt& attempt, const SharedLesson& lesson) {

    const Step* step =
        lesson ? first_where(lesson->steps, [&](const Step& each) { return each.name == attempt.step; }) : nullptr;
    if (step == nullptr)
        return {};
    const Runner runner(lesson, {}, static_cast<std::size_t>(step - lesson->steps.data()));
    const Scene& scene = runner.scene();
    const int choice = whole_number(attempt.answer).value_or(0);
    return Phrase::sentences({scene.prompt ? scene.prompt->text : scene.words,
                              choice >= 1 && choice <= count_of(scene.choices)
                                  ? say("pupil.answered").with("choice", scene.choices[choice - 1].label)
                                  : Phrase()});
}

} // namespace

bool ClassOverview::shows(const Achievement& pupil) const {
    return !chosen_class || folded(pupil.profile.school_class) == folded(*chosen_class);
}

std::vector<ClassRule> rules_broken_by(const ClassOverview& overview, const RuleBook& book) {
    std::vector<ClassRule> rules;
    for (const Achievement& pupil : overview.pupils) {
        for (const BrokenRule& broken :
             overview.shows(pupil) ? by_rule_page(pupil.skill.weak_rules, book) : std::vector<BrokenRule>()) {
            ClassRule* sum = first_where(rules, [&](const ClassRule& each) { return each.rule == broken.rule; });
            if (sum == nullptr)
                sum = &rules.emplace_back(ClassRule{broken.rule});
            ++sum->pupils;
            sum->mistakes += broken.mistakes;
        }
    }
    std::stable_sort(rules.begin(), rules.end(), [](const ClassRule& a, const ClassRule& b) {
        return std::pair(a.pupils, a.mistakes) > std::pair(b.pupils, b.mistakes);
    });
    return rules;
}

Lesson mistakes_lesson(const Phrase& pupil, const std::vector<LoggedAttempt>& attempts, const Course& course,
                       const OwnLessons& own, const RuleBook& book) {
    constexpr std::size_t most_pages = 40;
    Lesson lesson{.name = "mistakes", .title = pupil, .summary = say("pupil.end")};
    for (auto attempt = attempts.rbegin(); attempt != attempts.rend() && lesson.steps.size() < most_pages;
         ++attempt) {
        if (!is_mistake(attempt->outcome))
            continue;
        const auto given = read_given_game(attempt->fen, variant_of_fen(attempt->fen));
        if (!given)
            continue;
        const Explanation why = explain_mistake(given->game, *attempt);
        const LessonKey key = LessonKey::parse(attempt->lesson);
        const OwnLesson* file = key.is_own ? own.named(key.name) : nullptr;
        const SharedLesson source = file != nullptr ? file->lesson : course.find(attempt->lesson);
        const Rule* rule = book.about(rule_broken(*attempt));
        lesson.steps.push_back(
            {.name = std::to_string(lesson.steps.size()),
             .game = given->game,
             .words = Phrase::paragraphs(
                 {say("pupil.place").with("title", place_of(*attempt, source)), question_of(*attempt, source),
                  why.text, rule != nullptr ? say("pupil.rule").with("title", rule->page->title) : Phrase()}),
             .markup = why.markup,
             .viewpoint = given->game.position().turn()});
    }
    return lesson;
}

} // namespace catur

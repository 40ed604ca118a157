#include "app/library/lesson_files.hpp"

#include "app/teach/handouts.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/lesson_writer.hpp"
#include "classroom/study_lesson.hpp"
#include "lesson/solve/prover.hpp"
#include "notation/read_pgn.hpp"
#include "play/game_rules.hpp"

namespace catur {
namespace {

constexpr int most_puzzles_in_a_section = 100;

std::vector<Step> included_lesson(Form& form, const std::string& name, const Course& course) {
    const SharedLesson lesson = course.find(name);
    if (!lesson) {
        form.complain(form.line(), course.no_such_lesson(name));
        return {};
    }
    std::vector<Step> steps = lesson->steps;
    for (Step& step : steps) {
        step.credit = Credit{name, step.name};
        step.name = name + "." + step.name;
    }
    return steps;
}

std::vector<Step> included_puzzles(Form& form, const std::string& theme_name, const std::string& homework) {
    const Field* ids = form.field("ids");
    const int count = form.number("count", 1, most_puzzles_in_a_section).value_or(10);
    std::vector<Step> steps;
    for (const std::string& id : ids != nullptr ? words_of(*ids) : std::vector<std::string>()) {
        if (const auto puzzle = built_in_puzzle(id))
            steps.push_back(step_of(*puzzle));
        else
            form.complain(ids->line, say("problem.unknown-puzzle").with("word", excerpt(id)));
    }
    if (ids != nullptr)
        return steps;
    const auto theme = theme_named(theme_name);
    if (!theme || facts_of(*theme).kind == ThemeFacts::Kind::other) {
        form.complain(form.line(), theme ? say("problem.personal-theme") : no_such_theme(theme_name));
        return {};
    }
    // Seeded by the homework's name, so that every pupil gets the same ones, and the next homework others.
    return class_set(*theme, count, fingerprint(homework)).steps;
}

LessonReading unread(const Phrase& why) {
    LessonReading reading;
    reading.problems.push_back({0, why});
    return reading;
}

LessonFile script_file(const std::string& bytes, bool is_named_game, Standard standard, const Course& course) {
    if (is_named_game || is_game_script(bytes)) {
        const GameReading game = read_game_rules(bytes, standard);
        return {{{game.problems, game.remarks}, rules_lesson(game.rules)},
                std::make_shared<const GameRules>(game.rules)};
    }
    LessonReading reading =
        read_lesson(bytes, standard, [&](Form& form, const Section& section, const Lesson& homework) {
            return section.kind == "lesson" ? included_lesson(form, section.name, course)
                                            : included_puzzles(form, section.name, homework.name);
        });
    for (const Step& step : reading.lesson.steps)
        if (auto problem = course.check_revisit(step))
            reading.problems.push_back(std::move(*problem));
    return {std::move(reading), nullptr, read_script(bytes).sections};
}

} // namespace

bool LessonIdentity::is_same_lesson(const LessonIdentity& other) const {
    return !name.empty() && name == other.name &&
           (digest == other.digest || is_lasting_name(name) ||
            any_of(steps, [&](const std::string& step) { return contains(other.steps, step); }));
}

LessonFile read_lesson_file(const std::filesystem::path& path, Standard standard, const Course& course) {
    const bool is_study = lower(path.extension().string()) == ".pgn";
    const auto bytes = is_study ? read_pgn_file(path) : read_file(path, most_script_bytes);
    if (!bytes)
        return {unread(bytes.error())};
    LessonFile file = is_study ? LessonFile{lesson_from_pgn(*bytes, path.stem().string())}
                               : script_file(*bytes, lower(path.extension().string()) == ".game", standard, course);
    file.identity = {file.lesson.name, digest(*bytes)};
    for (const Step& step : file.lesson.steps)
        if (!is_study)
            file.identity.steps.push_back(step.name);
    return file;
}

LessonFile check_lesson_file(const std::filesystem::path& path, Standard standard, const Course& course) {
    LessonFile file = read_lesson_file(path, standard, course);
    for (const Step& step : file.lesson.steps)
        if (auto problem = step.credit || file.sections.empty() ? std::nullopt : prove(step))
            file.problems.push_back(std::move(*problem));
    sort_by_line(file.problems);
    return file;
}

} // namespace catur

#include "classroom/study_lesson.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/glyphs.hpp"
#include "language/pgn_words.hpp"
#include "notation/pgn_tokens.hpp"
#include "notation/read_pgn.hpp"
#include "notation/write_move.hpp"
#include "notation/write_pgn.hpp"

namespace catur {
namespace {

using Index = GameTree::Index;

Phrase words_of(const GameTree::Node& node) {
    const std::string text = drawable(readable(node.lead_in + " " + node.comment));
    return text.empty() ? Phrase() : Phrase::literal(text);
}

Markup markup_of(const GameTree::Node& node) {
    Markup markup;
    markup.add(node.drawings);
    return markup;
}

/// Older exports have only "Study: Chapter" as the event.
std::pair<std::string, std::string> study_and_chapter(const GameTree& tree) {
    const std::string event = tree.tag("Event");
    if (!tree.tag("StudyName").empty())
        return {tree.tag("StudyName"), tree.tag("ChapterName")};
    if (const std::size_t colon = event.rfind(": "); is_study_chapter(tree) && colon != std::string::npos)
        return {event.substr(0, colon), event.substr(colon + 2)};
    return {"", game_title(tree)};
}

/// Each variation of `move` in a line of notation, with its first comment.
Phrase other_moves(const GameTree& tree, Index move) {
    std::vector<Phrase> lines;
    for (Index other = tree[move].next_sibling; other != GameTree::root; other = tree[other].next_sibling) {
        std::vector<Index> nodes = tree.line_from(other);
        nodes.insert(nodes.begin(), other);
        const auto told =
            std::find_if(nodes.begin(), nodes.end(), [&](Index node) { return !words_of(tree[node]).empty(); });
        const Phrase remark = told != nodes.end() ? words_of(tree[*told]) : Phrase();
        nodes.resize(std::min<std::size_t>(told != nodes.end() ? told - nodes.begin() + 1 : nodes.size(), 8));
        std::string text = move_number_of(tree[tree[other].parent].position);
        for (const Index node : nodes)
            text += " " + (tree[node].move ? algebraic(tree[tree[node].parent].position, *tree[node].move) : "--");
        lines.push_back(Phrase::sentences({say("study.instead").with("moves", Phrase::move(text)), remark}));
    }
    return Phrase::paragraphs(lines);
}

Phrase numbered(const GameTree& tree, Index at) {
    const Position& before = tree[tree[at].parent].position;
    const std::string sign = tree[at].glyphs.empty() ? "" : std::string(glyph_sign(tree[at].glyphs.front()));
    return say("study.move")
        .with("move", Phrase::move(move_number_of(before) + " " +
                                   (tree[at].move ? algebraic(before, *tree[at].move) : "--") + sign));
}

Step step_at(const GameTree& tree, Index at, std::string name, const Phrase& heading) {
    const Color first = tree[GameTree::root].position.turn();
    return {.name = std::move(name),
            .game = tree.game_at(at),
            .words = Phrase::paragraphs({heading, words_of(tree[at])}),
            .markup = markup_of(tree[at]),
            .viewpoint = color_named(lower(tree.tag("Orientation")))
                             .value_or(tree.tag("ChapterMode") == "gamebook" ? first : Color::white)};
}

Step demo_step(const GameTree& tree, const std::string& name, const Phrase& heading) {
    Step step = step_at(tree, GameTree::root, name, heading);
    Demo demo;
    for (const Index at : tree.line_from(GameTree::root))
        demo.beats.push_back({{tree[at].move},
                              Phrase::paragraphs({Phrase::sentences({numbered(tree, at), words_of(tree[at])}),
                                                  other_moves(tree, at)}),
                              markup_of(tree[at])});
    if (demo.beats.empty())
        step.body = Explore{};
    else
        step.body = std::move(demo);
    return step;
}

void add_tasks(const GameTree& tree, const std::string& name, const Phrase& heading, std::vector<Step>& steps) {
    int number = 0;
    for (const Index at : tree.line_from(GameTree::root)) {
        Step step = step_at(tree, tree[at].parent, name + "-" + std::to_string(number + 1), heading);
        if (!tree[at].move || step.game.position().turn() != step.viewpoint ||
            count_of(steps) >= most_borrowed_steps)
            continue;
        ++number;
        step.done = Phrase::paragraphs(
            {Phrase::sentences({numbered(tree, at), words_of(tree[at])}), other_moves(tree, at)});
        step.body = Task{.goal = goal::Line{{*tree[at].move}},
                         .opponent = Opponent::script,
                         .because = say("study.other-move"),
                         .leeway = Leeway::equal};
        steps.push_back(std::move(step));
    }
}

} // namespace

bool is_study_chapter(const GameTree& tree) {
    return !tree.tag("StudyName").empty() || !tree.tag("ChapterURL").empty() ||
           tree.tag("Site").find("lichess.org/study/") != std::string::npos;
}

LessonReading lesson_from_pgn(std::string_view text, const std::string& fallback_title) {
    LessonReading reading;
    Lesson& lesson = reading.lesson;
    std::string title;
    PgnReader reader(text);
    for (int number = 1; const auto game = reader.next(); ++number) {
        if (number > most_steps) {
            reading.remarks.push_back({game->line, say("study.too-many").with("most", most_steps)});
            break;
        }
        const PgnProblems problems = problems_of(*game, text);
        append(reading.remarks, problems.remarks);
        if (game->error) {
            append(reading.remarks, problems.numbered(number));
            continue;
        }
        const auto [study, chapter] = study_and_chapter(game->tree);
        title = title.empty() ? study : title;
        const std::string name = "chapter-" + std::to_string(number);
        const Phrase heading = chapter.empty() ? Phrase() : say("study.move").with("move", drawable(chapter));
        const std::size_t steps_before = lesson.steps.size();
        if (game->tree.tag("ChapterMode") == "gamebook")
            add_tasks(game->tree, name, heading, lesson.steps);
        if (lesson.steps.size() == steps_before)
            lesson.steps.push_back(demo_step(game->tree, name, heading));
    }
    title = drawable(title.empty() ? fallback_title : title);
    lesson.name = "study-" + slug(title);
    lesson.title = Phrase::literal(title);
    lesson.summary = say("study.summary");
    lesson.icon = {Color::black, Role::knight};
    if (lesson.steps.empty())
        reading.problems.push_back({0, say("pgn.no-games")});
    return reading;
}

} // namespace catur

#include "classroom/lesson_writer.hpp"

#include "base/lists.hpp"
#include "base/script.hpp"
#include "base/text.hpp"
#include "language/glyphs.hpp"
#include "lesson/solve/prover.hpp"
#include "notation/fen.hpp"
#include "notation/write_move.hpp"
#include "store/profiles.hpp"

namespace catur {
namespace {

constexpr std::array<StepRecipe, 17> recipes{{
    {"show", "page", ""},
    {"watch", "demo", ""},
    {"explore", "explore", ""},
    {"mate-1", "task", "goal: mate in 1\n"},
    {"mate-2", "task", "goal: mate in 2\n"},
    {"mate-3", "task", "goal: mate in 3\n"},
    {"check", "task", "goal: check\nmoves: 1\n"},
    {"escape", "task", "goal: escape\n"},
    {"capture", "task", "goal: capture\nmoves: 1\n"},
    {"win", "task", "goal: win 2\n"},
    {"safe", "task", "goal: safe\n"},
    {"castle", "task", "goal: castle\nmoves: 1\n"},
    {"en-passant", "task", "goal: en-passant\nmoves: 1\n"},
    {"promote", "task", "goal: promote\n"},
    {"line", "task", ""},
    {"stars", "task", "opponent: still\n"},
    {"state", "quiz", "ask: state\n"},
}};

constexpr std::string_view lasting_mark = "-id";
constexpr std::size_t lasting_digits = 8;

/// On one line, so that nothing in it can pass for a key or a section.
std::string value_of(std::string_view text) {
    return join(split(drawable(plain_spaces(text)), " \r\n"), " ");
}

std::vector<std::string> written_moves(const GameTree& tree, const std::vector<GameTree::Index>& nodes) {
    std::vector<std::string> moves;
    for (const GameTree::Index node : nodes)
        if (const auto move = tree[node].move)
            moves.push_back(algebraic(tree[tree[node].parent].position, *move));
    return moves;
}

std::string drawing_lines(const std::vector<Drawing>& drawings, bool marks_are_stars) {
    std::vector<std::string> arrows;
    std::vector<std::string> marks;
    for (const Drawing& each : drawings) {
        if (each.form == Drawing::Form::arrow)
            arrows.push_back(each.from.name() + "-" + each.to.name());
        else
            marks.push_back(each.from.name());
    }
    return (arrows.empty() ? "" : "arrows: " + join(arrows, " ") + "\n") +
           (marks.empty() ? "" : (marks_are_stars ? "goal: stars " : "marks: ") + join(marks, " ") + "\n");
}

/// With the move that led there, which en passant depends on and a learner likes to see.
std::string position_lines(const GameTree& tree, GameTree::Index at) {
    const bool has_last_move = tree[at].move && tree[at].position.board().of(tree[at].position.turn()).any();
    const Position& start = tree[has_last_move ? tree[at].parent : at].position;
    return (start.variant() == Variant::shatranj ? "rules: shatranj\n" : "") + ("fen: " + write_fen(start) + "\n") +
           (has_last_move ? "after: " + written_moves(tree, {at}).front() + "\n" : "");
}

std::string line_lines(const GameTree& tree, GameTree::Index from, bool is_demo) {
    std::vector<GameTree::Index> nodes = tree.line_from(from);
    std::string lines =
        any_of(nodes, [&](GameTree::Index node) { return !tree[node].move; }) ? "opponent: still\n" : "";
    if (!is_demo) {
        // It must end with the learner's move.
        while (tree[nodes.back()].position.turn() == tree[from].position.turn())
            nodes.pop_back();
        return lines + "goal: line " + join(written_moves(tree, nodes), " ") + "\n";
    }
    for (const GameTree::Index node : nodes) {
        const std::string comment = value_of(readable(tree[node].comment));
        if (tree[node].move)
            lines += "play: " + written_moves(tree, {node}).front() + "\n" +
                     (comment.empty() ? "" : "then: " + comment + "\n") + drawing_lines(tree[node].drawings, false);
    }
    return lines;
}

} // namespace

std::span<const StepRecipe> step_recipes() {
    return recipes;
}

Result<std::string, Phrase> write_step(const TeachingBoard::State& board, const StepRecipe& recipe,
                                       std::string_view words) {
    const GameTree& tree = board.tree;
    const bool needs_moves = recipe.name == "watch" || recipe.name == "line";
    // A teacher who has just played the moves is standing at their end.
    const GameTree::Index at =
        needs_moves && tree[board.node].first_child == GameTree::root ? GameTree::root : board.node;
    const std::vector<Drawing>& drawings = tree[at].drawings;
    if (needs_moves && tree[at].first_child == GameTree::root)
        return say("author.needs-moves");
    if (recipe.name == "stars" &&
        all_of(drawings, [](const Drawing& each) { return each.form == Drawing::Form::arrow; }))
        return say("author.needs-marks");
    if (value_of(words).empty())
        return say("author.needs-words");

    std::string step =
        "== " + std::string(recipe.kind) + " step\n" + position_lines(tree, at) + "say: " + value_of(words) + "\n";
    if (recipe.kind != "task" && board.viewpoint == Color::black)
        step += "view: black\n";
    step += std::string(recipe.lines) + drawing_lines(drawings, recipe.name == "stars");
    if (needs_moves)
        step += line_lines(tree, at, recipe.name == "watch");
    const LessonReading reading = check_lesson(write_header("x", "pawn") + step, Standard::teacher);
    if (reading.problems.empty())
        return step;
    const Phrase& problem = reading.problems.front().text;
    return problem.text().starts_with("problem.unsolvable") ? say("author.unsolvable") : problem;
}

bool is_lasting_name(std::string_view name) {
    const std::size_t mark = name.rfind(lasting_mark);
    return mark != std::string_view::npos && name.size() == mark + lasting_mark.size() + lasting_digits &&
           name.find_first_not_of("0123456789abcdef", mark + lasting_mark.size()) == std::string_view::npos;
}

std::string write_header(std::string_view title, std::string_view icon) {
    const std::string name = slug(title) + std::string(lasting_mark) + random_id().substr(0, lasting_digits);
    return "format: " + std::to_string(lesson_format) + "\nlesson: " + name + "\ntitle: " + value_of(title) +
           "\nicon: " + std::string(icon) + "\n";
}

std::string with_step(std::string script, std::string_view step) {
    // Progress is kept by step name, so the name comes from the text: a new step never inherits a removed one's
    // stars.
    const std::vector<Section> sections = read_script(script).sections;
    std::uint32_t mixed = fingerprint(step);
    const auto name = [&] { return "step-" + std::to_string(1000 + mixed % 9000); };
    while (any_of(sections, [&](const Section& section) { return section.name == name(); }))
        ++mixed;
    const std::size_t end = step.find(" step\n");
    script.erase(script.find_last_not_of('\n') + 1);
    return script + "\n\n" + std::string(step.substr(0, end + 1)) + name() + std::string(step.substr(end + 5));
}

std::string without_step(std::string_view script, int line) {
    const std::vector<Section> sections = read_script(script).sections;
    const Section* section = first_where(sections, [&](const Section& each) { return each.line == line; });
    if (section == nullptr)
        return std::string(script);
    int last = line;
    for (const Field& field : section->fields)
        last = std::max(field.line, field.rows.empty() ? 0 : field.rows.back().line);
    std::string kept;
    int number = 0;
    for (std::size_t start = 0; start < script.size();) {
        const std::size_t end = std::min(script.find('\n', start), script.size() - 1) + 1;
        ++number;
        const bool is_gap_after = number == last + 1 && end - start == 1;
        if (number < line || (number > last && !is_gap_after))
            kept += script.substr(start, end - start);
        start = end;
    }
    return kept;
}

std::string write_homework(const Homework& homework) {
    std::string script = write_header(homework.title, "black pawn");
    for (const std::string& lesson : homework.lessons)
        script += "\n== lesson " + lesson + "\n";
    for (const auto& [theme, count] : homework.puzzles)
        script += "\n== puzzles " + theme + "\ncount: " + std::to_string(count) + "\n";
    return script;
}

} // namespace catur

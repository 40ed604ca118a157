#include "classroom/step_writer.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/step_parts.hpp"
#include "lesson/read/read_board.hpp"
#include "lesson/read/read_lesson.hpp"
#include "lesson/solve/prover.hpp"
#include "lesson/write/fields.hpp"
#include "notation/fen.hpp"
#include "rules/judge.hpp"

namespace catur {
namespace {

using BoardState = TeachingBoard::State;
using Node = GameTree::Index;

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

FieldList fields_of(const StepRecipe& recipe) {
    return read_section("== step\n" + std::string(recipe.lines)).fields;
}

/// The first word of its goal.
std::string goal_kind(const Section& section) {
    const Field* goal = field_in(section, "goal");
    return goal == nullptr || words_of(*goal).empty() ? "" : words_of(*goal).front();
}

bool has_line(const Section& section) {
    return goal_kind(section) == "line" || goal_kind(section) == "play";
}

/// Plays them on from `at` as far as they are legal, and returns where they end.
Node play_from(GameTree& tree, Node at, std::string_view moves, const Section& section) {
    Findings ignored;
    Game game = tree.game_at(at);
    const std::size_t before = game.plies().size();
    const Field* opponent = field_in(section, "opponent");
    play_line(Form(section, Standard::teacher, ignored), 0, moves,
              opponent != nullptr && lower(opponent->text()) == "still", game);
    for (std::size_t ply = before; ply < game.plies().size(); ++ply)
        at = tree.add(at, game.plies()[ply].move);
    return at;
}

std::vector<Drawing> drawings_in(const FieldList& fields) {
    Findings ignored;
    const Section section{.fields = fields};
    Form form(section, Standard::teacher, ignored);
    return drawings_of(read_markup(form));
}

void set_drawings(FieldList& fields, const std::vector<Drawing>& drawings) {
    const std::vector<Drawing> old = drawings_in(fields);
    if (std::is_permutation(old.begin(), old.end(), drawings.begin(), drawings.end()))
        return;
    Section fresh;
    add_drawings(fresh, drawings);
    replace_fields(fields, {"arrows", "marks", "drawn"}, fresh.fields);
}

/// Every mark is a star to visit, and only the arrows stay drawn.
void set_stars(FieldList& fields, std::vector<Drawing> drawings) {
    std::string goal = "stars";
    for (const Drawing& each : drawings)
        goal += each.form == Drawing::Form::arrow ? "" : " " + each.from.name();
    std::erase_if(drawings, [](const Drawing& each) { return each.form != Drawing::Form::arrow; });
    set_drawings(fields, drawings);
    replace_fields(fields, {"goal"}, {field_of("goal", goal)});
}

void set_line(FieldList& fields, const std::string& kind, const GameTree& tree, Node from) {
    std::vector<Node> nodes = tree.line_from(from);
    // It must end with the learner's move.
    while (!nodes.empty() && tree[nodes.back()].position.turn() == tree[from].position.turn())
        nodes.pop_back();
    std::vector<std::string> words{kind};
    for (const Node at : nodes)
        if (tree[at].move)
            words.push_back(written_line(tree[tree[at].parent].position, {tree[at].move}));
    if (any_of(nodes, [&](Node at) { return !tree[at].move; }))
        replace_fields(fields, {"opponent"}, {field_of("opponent", "still")});
    replace_fields(fields, {"goal"}, {field_of("goal", join(words, " "))});
}

/// As many of the old ones as the moves still begin with, and then one for each further move.
std::vector<FieldList> beats_for(const Section& section, const GameTree& tree, Node from) {
    const std::vector<Node> nodes = tree.line_from(from);
    std::vector<FieldList> beats;
    GameTree old(tree.game_at(from));
    Node end = old.size() - 1;
    std::size_t done = 0;
    for (FieldList& beat : StepParts(section).groups) {
        const Node next = play_from(old, end, beat.front().text(), section);
        const std::size_t reached = done + (next - std::exchange(end, next));
        if (reached == done || reached > nodes.size() ||
            !is_repetition(tree[nodes[reached - 1]].position, old[end].position))
            break;
        done = reached;
        set_drawings(beat, tree[nodes[done - 1]].drawings);
        beats.push_back(std::move(beat));
    }
    for (; done < nodes.size(); ++done) {
        const GameTree::Node& node = tree[nodes[done]];
        const std::string move = written_line(tree[node.parent].position, {node.move});
        if (!node.move && (move.empty() || field_in(section, "opponent") != nullptr))
            continue;
        Section beat;
        add_field(beat, "play", move);
        add_field(beat, "then", readable(node.comment));
        add_drawings(beat, node.drawings);
        beats.push_back(std::move(beat.fields));
    }
    return beats;
}

Section page_at(const BoardState& board, Node at) {
    Section section{.kind = "page"};
    add_position(section, board.tree.game_at(at));
    add_field(section, "view", board.viewpoint == Color::black ? "black" : "");
    add_drawings(section, board.tree[at].drawings);
    return section;
}

bool needs_moves(const StepRecipe& recipe) {
    return recipe.name == "watch" || recipe.name == "line";
}

Result<Section, Phrase> made_into(Section section, const StepRecipe& recipe, const GameTree& tree, Node at) {
    if (needs_moves(recipe) && tree[at].first_child == GameTree::root)
        return say("author.needs-moves");
    if (recipe.name == "stars" &&
        all_of(tree[at].drawings, [](const Drawing& each) { return each.form == Drawing::Form::arrow; }))
        return say("author.needs-marks");
    StepParts parts(section);
    if (section.kind != recipe.kind || recipe.kind == "quiz") {
        parts.groups.clear();
        replace_fields(parts.own, {"because", "figure", "label", "when", "what", "roads"});
    }
    if (recipe.kind != "task" && recipe.kind != "quiz")
        replace_fields(parts.own, {"hint", "done", "revisit"});
    if (recipe.kind == "task" && section.kind != "task")
        replace_fields(parts.own, {"view"});
    replace_fields(parts.own,
                   {"goal", "moves", "opponent", "replies", "with", "solution", "accept", "card", "ask", "missing"},
                   fields_of(recipe));
    section.kind = recipe.kind;
    section.fields = parts.joined();
    if (recipe.name == "stars")
        set_stars(parts.own, tree[at].drawings);
    else if (recipe.name == "line")
        set_line(parts.own, "line", tree, at);
    else if (recipe.name == "watch")
        parts.groups = beats_for(section, tree, at);
    section.fields = parts.joined();
    const auto step = read_step(section);
    const auto problem = step ? prove(*step) : step.error();
    if (problem)
        return plain_problem(problem->text);
    return section;
}

/// What was said about moves of the old position is kept only where they can still be played.
void move_to(StepParts& parts, const Section& section, const Game& game) {
    Section fresh;
    add_position(fresh, game);
    replace_fields(parts.own, {"rules", "fen", "board", "white", "black", "turn", "castling", "after"},
                   fresh.fields);
    replace_fields(parts.own, {"solution"});
    std::erase_if(parts.groups, [&](const FieldList& group) {
        Findings ignored;
        Game played = game;
        return group.front().key == "if" &&
               !play_line(Form(section, Standard::teacher, ignored), 0, group.front().text(), false, played);
    });
}

/// Where the step is to begin, for a teacher who is standing at `shown`.
Node start_of(const Section& section, const BoardState& old, const GameTree& tree, Node shown) {
    const bool has_old_start =
        old.node < tree.size() && write_fen(tree[old.node].position) == write_fen(old.tree[old.node].position);
    if (section.kind == "demo" || has_line(section))
        return has_old_start ? old.node : GameTree::root;
    const bool has_played_on =
        has_old_start && (old.node == GameTree::root || contains(tree.path_to(shown), old.node));
    // Moves that end with the pupil's own are a solution, and no new position. So are the old solution's.
    const bool is_solving =
        tree[shown].position.turn() != old.tree[old.node].position.turn() ||
        (shown < old.tree.size() && is_repetition(tree[shown].position, old.tree[shown].position));
    return section.kind == "task" && has_played_on && is_solving ? old.node : shown;
}

/// The old moves on a new position, if they can all still be played.
void replay(const BoardState& old, GameTree& tree, Node at) {
    GameTree longer = tree;
    for (const Node each : old.tree.line_from(old.node)) {
        const Position position = longer[at].position;
        std::optional<Move> move = old.tree[each].move;
        if (move && !judge(position, move->attempt()))
            return;
        move = move ? std::optional(*judge(position, move->attempt())) : std::nullopt;
        at = longer.add(at, move);
        longer[at].drawings = old.tree[each].drawings;
    }
    tree = std::move(longer);
}

/// Only an opponent who defends in earnest has a line to prefer.
Result<Section, Phrase> with_solution(Section section, const GameTree& tree, Node at) {
    const auto step = read_step(section);
    if (!step || prove(*step))
        return section;
    if (!contains(accepted_first_moves(*step), moves_from(tree, at).front()))
        return say("author.misses-goal");
    StepParts parts(section);
    if (std::get<Task>(step->body).opponent == Opponent::best)
        replace_fields(parts.own, {"solution"},
                       {field_of("solution", written_line(tree[at].position, moves_from(tree, at)))});
    section.fields = parts.joined();
    return section;
}

} // namespace

std::span<const StepRecipe> step_recipes() {
    return recipes;
}

std::optional<std::size_t> recipe_of(const Section& section) {
    const StepRecipe* found = first_where(recipes, [&](const StepRecipe& recipe) {
        if (recipe.name == "line" || recipe.name == "stars")
            return recipe.name == goal_kind(section);
        return recipe.kind == section.kind && all_of(fields_of(recipe), [&](const Field& field) {
                   return shown_text(section.fields, field.key, "") == field.text();
               });
    });
    return found != nullptr ? std::optional<std::size_t>(found - recipes.data()) : std::nullopt;
}

std::vector<std::optional<Move>> moves_from(const GameTree& tree, Node from) {
    std::vector<std::optional<Move>> moves;
    for (const Node at : tree.line_from(from))
        moves.push_back(tree[at].move);
    return moves;
}

Section page_of(const BoardState& board) {
    return page_at(board, board.node);
}

Result<Section, Phrase> write_step(const BoardState& board, const StepRecipe& recipe, std::string_view words) {
    // A teacher who has just played the moves is standing at their end.
    const Node at =
        needs_moves(recipe) && board.tree[board.node].first_child == GameTree::root ? GameTree::root : board.node;
    Section section = page_at(board, at);
    add_field(section, "say", words);
    if (field_in(section, "say") == nullptr)
        return say("author.needs-words");
    GameTree tree = board.tree;
    tree.promote(board.node);
    return made_into(std::move(section), recipe, tree, at);
}

BoardState board_of(const Section& section) {
    Findings ignored;
    Form form(section, Standard::teacher, ignored);
    BoardState board{.tree = GameTree(read_game(form).value_or(Game(Position::start())))};
    GameTree& tree = board.tree;
    board.node = tree.size() - 1;
    const bool learner_moves = section.kind == "task" || section.kind == "explore";
    board.viewpoint = color_named(lower(shown_text(section.fields, "view", "")))
                          .value_or(learner_moves ? tree[board.node].position.turn() : Color::white);
    const StepParts parts(section);
    tree[board.node].drawings = drawings_in(parts.own);
    const std::string goal = shown_text(parts.own, "goal", "");
    for (const std::string& word : split(goal_kind(section) == "stars" ? lower(goal) : "", " ,;"))
        if (const auto square = Square::named(word))
            toggle(tree[board.node].drawings, {*square, *square, Drawing::Ink::yellow, Drawing::Form::star});
    play_from(tree, board.node, has_line(section) ? goal.substr(4) : shown_text(parts.own, "solution", ""),
              section);
    Node end = board.node;
    for (const FieldList& beat : section.kind == "demo" ? parts.groups : std::vector<FieldList>())
        if (const Node next = play_from(tree, end, beat.front().text(), section); std::exchange(end, next) != next)
            tree[end].drawings = drawings_in(beat);
    return board;
}

Result<Section, Phrase> with_board(Section section, const BoardState& board) {
    const BoardState old = board_of(section);
    GameTree tree = board.tree;
    tree.promote(board.node);
    const Node at = start_of(section, old, tree, board.node);
    const bool has_moved = write_fen(tree[at].position) != write_fen(old.tree[old.node].position);
    if (has_moved && tree[at].first_child == GameTree::root)
        replay(old, tree, at);
    if ((section.kind == "demo" || has_line(section)) && tree[at].first_child == GameTree::root)
        return say("author.needs-moves");
    StepParts parts(section);
    if (has_moved)
        move_to(parts, section, tree.game_at(at));
    if (board.viewpoint != old.viewpoint)
        replace_fields(parts.own, {"view"}, {field_of("view", name(board.viewpoint))});
    if (goal_kind(section) == "stars")
        set_stars(parts.own, tree[at].drawings);
    else
        set_drawings(parts.own, tree[at].drawings);
    if (has_line(section))
        set_line(parts.own, goal_kind(section), tree, at);
    if (section.kind == "demo")
        parts.groups = beats_for(section, tree, at);
    section.fields = parts.joined();
    const bool is_new_line = has_moved || moves_from(tree, at) != moves_from(old.tree, old.node);
    if (section.kind != "task" || has_line(section) || !is_new_line || moves_from(tree, at).empty())
        return section;
    const auto solved = with_solution(section, tree, at);
    return solved || !has_moved ? solved : section;
}

Result<Section, Phrase> with_goal(Section section, const StepRecipe& recipe) {
    const BoardState board = board_of(section);
    return made_into(std::move(section), recipe, board.tree, board.node);
}

Phrase plain_problem(const Phrase& problem) {
    const std::string& key = problem.text();
    if (key.starts_with("problem.unsolvable"))
        return say("author.unsolvable");
    if (key == "problem.missing-prose")
        return say("author.needs-some-words");
    const Phrase* missing = key == "problem.missing-key" ? problem.part("key") : nullptr;
    if (key == "problem.line-end" || (missing != nullptr && missing->text() == "play"))
        return say("author.needs-moves");
    if (key == "problem.no-target" || key == "problem.not-own-piece" || key == "problem.needs-square" ||
        key == "problem.no-piece" || key == "problem.nothing-missing" || key == "problem.needs-more-moves")
        return say("author.goal-unfit");
    return key == "problem.not-proved" ? say("author.too-hard") : problem;
}

} // namespace catur

#include "exercises/steps.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "exercises/goal_finder.hpp"
#include "exercises/training_question.hpp"
#include "language/names.hpp"
#include "lesson/read/read_board.hpp"
#include "lesson/write/fields.hpp"
#include "notation/fen.hpp"
#include "notation/write_move.hpp"
#include "notation/write_pgn.hpp"
#include "rules/legal_moves.hpp"
#include "search/tactics.hpp"

namespace catur {
namespace {

using Index = GameTree::Index;
using Nodes = std::vector<Index>;

std::string comment_at(const GameTree& tree, Index at) {
    return readable(tree[at].lead_in + " " + tree[at].comment);
}

Phrase as_words(const std::string& text) {
    return text.empty() ? Phrase() : Phrase::literal(text);
}

/// "12... Nf6! 13. e5"
Phrase numbered(const GameTree& tree, const Nodes& nodes) {
    std::vector<std::string> words;
    for (const Index at : nodes) {
        const Position& before = tree[tree[at].parent].position;
        if (words.empty() || before.turn() == Color::white)
            words.push_back(move_number_of(before));
        words.push_back((tree[at].move ? algebraic(before, *tree[at].move) : "--") +
                        std::string(tree[at].glyphs.empty() ? "" : glyph_sign(tree[at].glyphs.front())));
    }
    return Phrase::move(join(words, " "));
}

/// A side line, as far as its first comment.
Nodes side_line(const GameTree& tree, Index first) {
    constexpr std::size_t longest = 8;
    Nodes nodes{first};
    while (nodes.size() < longest && comment_at(tree, nodes.back()).empty() &&
           tree[nodes.back()].first_child != GameTree::root)
        nodes.push_back(tree[nodes.back()].first_child);
    return nodes;
}

/// The moves that could have been played in place of `at`.
Nodes alternatives_to(const GameTree& tree, Index at) {
    Nodes others = tree.children(tree[at].parent);
    std::erase(others, at);
    return others;
}

bool is_interactive(const GameTree& tree) {
    return tree.tag("ChapterMode") == "gamebook";
}

bool has_questions(const GameTree& tree) {
    Nodes nodes = tree.line_from(GameTree::root);
    nodes.push_back(GameTree::root);
    return any_of(nodes, [&](Index at) { return tree[at].comment.find("[%tqu") != std::string::npos; });
}

/// The N of "mate in N", or 0. Where a threat is spoken of, the mate may be the opponent's.
int promised_mate(const std::string& words) {
    const std::string plain = lower(words);
    const auto has = [&](const char* part) { return plain.find(part) != std::string::npos; };
    if (any_of(std::array{"threat", "stop", "avoid", "prevent", "defen", "ancam", "cegah", "hindar", "tahan"}, has))
        return 0;
    constexpr std::array numbers{"one", "satu", "two", "dua", "three", "tiga"};
    for (int at = 0; at < count_of(numbers); ++at)
        for (const std::string& number : {std::string(numbers[at]), std::to_string(at / 2 + 1)})
            for (const char* lead : {"mate in ", "mat dalam "})
                if (contains(
                        split(plain.substr(std::min(plain.find(lead + number), plain.size()), 20), " .,:;!)\n"),
                        number))
                    return at / 2 + 1;
    return 0;
}

bool has_glyph_of(const GameTree::Node& node, std::array<int, 2> glyphs) {
    return any_of(node.glyphs, [&](int glyph) { return contains(glyphs, glyph); });
}

/// Where the game's move is marked "?" and a side line "!", that side line is the solution.
std::optional<Index> better_first_move(const GameTree& tree) {
    const Index first = tree[GameTree::root].first_child;
    const Nodes others = has_glyph_of(tree[first], {2, 4}) ? alternatives_to(tree, first) : Nodes();
    const Index* better = first_where(others, [&](Index at) { return has_glyph_of(tree[at], {1, 3}); });
    return better != nullptr ? std::optional(*better) : std::nullopt;
}

/// The move at `at`, and those of its side lines that the author has marked "!".
std::vector<Move> approved_moves(const GameTree& tree, Index at) {
    std::vector<Move> moves{*tree[at].move};
    for (const Index other : alternatives_to(tree, at))
        if (tree[other].move && has_glyph_of(tree[other], {1, 3}) && !contains(moves, *tree[other].move))
            moves.push_back(*tree[other].move);
    return moves;
}

class StepMaker {
public:
    StepMaker(const Source& source, int number, const ImportOptions& options)
        : source_(source), tree_(source.tree), line_(tree_.line_from(GameTree::root)), number_(number),
          options_(options) {}

    SourceSteps make() {
        if (count_of(line_) > most_plies) {
            line_.resize(most_plies);
            made_.remarks.push_back(say("exercises.cut").with("most", most_plies));
        }
        const bool is_wanted = is_read_as_exercise(source_, options_);
        if (is_wanted && has_questions(tree_))
            add_questions();
        else if (is_wanted)
            add_exercise();
        // A study is read for its own sake too, and a game that is only a diagram may never have been a question.
        const bool is_worth_showing = is_study_chapter(tree_) || (!source_.is_row && line_.empty());
        if (made_.steps.empty() && !made_.fault.empty() && is_worth_showing)
            made_.remarks.push_back(Phrase::sentences({std::exchange(made_.fault, {}), say("exercises.as-demo")}));
        if (made_.steps.empty() && made_.fault.empty())
            add_demo();
        return std::move(made_);
    }

private:
    /// What is said when the learner has played those moves.
    struct Note {
        std::string moves;
        Phrase words;
        std::vector<Drawing> drawings;
    };

    Color first_mover() const { return tree_[GameTree::root].position.turn(); }
    std::optional<Color> stated_side() const {
        return options_.side ? options_.side : color_named(lower(tree_.tag("Orientation")));
    }

    Color learner() const {
        if (stated_side() || line_.empty())
            return stated_side().value_or(first_mover());
        const Position& end = tree_[line_.back()].position;
        const Color last_mover = other(end.turn());
        const bool has_won = tree_.tag("Result") == (last_mover == Color::white ? "1-0" : "0-1");
        // Lichess gives an interactive chapter to the side that moves last.
        const bool is_last_movers =
            is_interactive(tree_) || source_.opponent_moves_first || is_checkmate(end) || has_won;
        return is_last_movers ? last_mover : first_mover();
    }

    Section begin(const char* kind, Index at, const std::string& words) const {
        Section section{.kind = kind};
        add_field(section, "title", source_.title);
        if (section.fields.empty())
            add_prose(section, "title",
                      say(section.kind == "task" ? "exercises.numbered" : "exercises.numbered-game")
                          .with("number", number_));
        add_position(section, tree_.game_at(at));
        add_field(section, "say", words);
        add_drawings(section, tree_[at].drawings);
        return section;
    }

    void add_demo() {
        Section section =
            begin(line_.empty() ? "explore" : "demo", GameTree::root, comment_at(tree_, GameTree::root));
        add_field(section, "view",
                  name(source_.is_row || is_interactive(tree_) ? learner() : stated_side().value_or(Color::white)));
        for (const Index at : line_) {
            std::vector<Phrase> words{Phrase::sentences(
                {say("step.title").with("title", numbered(tree_, {at})), as_words(comment_at(tree_, at))})};
            for (const Index other : alternatives_to(tree_, at)) {
                const Nodes nodes = side_line(tree_, other);
                words.push_back(Phrase::sentences({say("study.instead").with("moves", numbered(tree_, nodes)),
                                                   as_words(comment_at(tree_, nodes.back()))}));
            }
            const std::string move = written_line(tree_[tree_[at].parent].position, {tree_[at].move});
            if (move.empty())
                continue;
            add_field(section, "play", move);
            add_prose(section, "then", Phrase::paragraphs(words));
            add_drawings(section, tree_[at].drawings);
        }
        made_.steps.push_back({std::move(section)});
    }

    /// False if the solution is wrong.
    bool add_goal(Section& section, const GivenSolution& given, const std::string& hint) {
        const auto found = find_goal(given);
        if (!found) {
            made_.fault = found.error();
            return false;
        }
        add_field(section, "goal", found->goal);
        add_field(section, "moves", found->limit ? std::to_string(*found->limit) : "");
        add_field(section, "solution", found->solution);
        add_field(section, "accept", "equal");
        add_field(section, "hint", hint);
        if (!found->remark.empty())
            made_.remarks.push_back(found->remark);
        moves_ = found->moves;
        return true;
    }

    void note(const std::string& moves, const Phrase& words, const std::vector<Drawing>& drawings = {}) {
        if (Note* old = first_where(notes_, [&](const Note& each) { return each.moves == moves; })) {
            old->words = Phrase::sentences({old->words, words});
            append(old->drawings, drawings);
        } else if (!words.empty() || !drawings.empty()) {
            notes_.push_back({moves, words, drawings});
        }
    }

    void finish_task(Section section) {
        for (const Note& each : std::exchange(notes_, {})) {
            add_field(section, "if", each.moves);
            add_prose(section, "then", each.words);
            add_drawings(section, each.drawings);
        }
        made_.steps.push_back({std::move(section), moves_});
    }

    void note_comments(const Position& start, const Nodes& nodes) {
        std::vector<Move> moves;
        for (const Index at : nodes) {
            for (const Index other : alternatives_to(tree_, at)) {
                const Nodes side = side_line(tree_, other);
                const Phrase comment = as_words(comment_at(tree_, side.back()));
                if (!tree_[other].move || tree_[other].move == tree_[at].move || comment.empty())
                    continue;
                moves.push_back(*tree_[other].move);
                // A comment further down the line needs the moves that it is about.
                const Phrase lead =
                    side.size() > 1 ? say("exercises.after").with("moves", numbered(tree_, side)) : Phrase();
                note(written_line(start, moves), Phrase::sentences({lead, comment}), tree_[other].drawings);
                moves.pop_back();
            }
            moves.push_back(*tree_[at].move);
            note(written_line(start, moves), as_words(comment_at(tree_, at)), tree_[at].drawings);
        }
    }

    bool has_false_mate() {
        const auto at = source_.said_to_mate;
        if (!at || is_checkmate(tree_[*at].position))
            return false;
        const Position& position = tree_[*at].position;
        const MoveList replies = forcing_first(position);
        made_.fault =
            Phrase::sentences({say("exercises.wrong"),
                               say(replies.empty() ? "exercises.stalemate" : "exercises.not-mate")
                                   .with("move", numbered(tree_, {*at}))
                                   .with("reply", replies.empty() ? Phrase() : move_name(position, replies[0]))});
        return true;
    }

    void add_exercise() {
        if (has_false_mate())
            return;
        Nodes nodes(line_.begin(),
                    std::find_if(line_.begin(), line_.end(), [&](Index at) { return !tree_[at].move; }));
        Index start = GameTree::root;
        std::string words = comment_at(tree_, start);
        if (learner() != first_mover()) {
            if (nodes.size() < 2 && is_interactive(tree_) && !options_.side)
                return;
            if (nodes.size() < 2) {
                made_.fault = say("exercises.no-move-for").with("side", side_name(learner()));
                return;
            }
            start = nodes.front();
            nodes.erase(nodes.begin());
            words += "\n" + comment_at(tree_, start);
        }
        std::optional<Index> reply;
        if (!nodes.empty() && nodes.size() % 2 == 0) {
            reply = nodes.back();
            nodes.pop_back();
        }
        GivenSolution given{tree_[start].position, {}, source_.as_good, source_.mate_in, is_interactive(tree_)};
        for (const Index at : nodes)
            given.line.push_back(*tree_[at].move);
        if (given.as_good.empty() && !nodes.empty() && !given.is_scripted)
            given.as_good = approved_moves(tree_, nodes.front());
        if (given.mate_in == 0 && !nodes.empty() && !given.is_scripted)
            given.mate_in = promised_mate(source_.title + " " + words);
        Section section = begin("task", start, words);
        if (!add_goal(section, given, source_.hint))
            return;
        note_comments(given.start, nodes);
        // The exercise ends with the learner's move, but the author may have had more to say.
        if (reply && !comment_at(tree_, *reply).empty())
            note(written_line(given.start, given.line),
                 Phrase::sentences({say("exercises.after").with("moves", numbered(tree_, {*reply})),
                                    as_words(comment_at(tree_, *reply))}));
        finish_task(std::move(section));
    }

    void add_questions() {
        Nodes nodes = line_;
        nodes.insert(nodes.begin(), GameTree::root);
        for (const Index at : nodes) {
            auto question = training_question(tree_[at].comment, tree_[at].position);
            const Index next = tree_[at].first_child;
            if (question && question->answers.empty() && tree_[next].move)
                question->answers.push_back({*tree_[next].move});
            if (question && !question->answers.empty())
                add_question(at, *question);
        }
    }

    void add_question(Index at, const TrainingQuestion& question) {
        const TrainingQuestion::Answer& best = question.answers.front();
        GivenSolution given{.start = tree_[at].position, .line = {best.move}};
        for (const TrainingQuestion::Answer& answer : question.answers)
            if (answer.points == best.points && best.points > 0 && !contains(given.as_good, answer.move))
                given.as_good.push_back(answer.move);
        Section section = begin("task", at, comment_at(tree_, at) + "\n" + question.words);
        if (!add_goal(section, given, question.hint))
            return;
        for (const TrainingQuestion::Answer& answer : question.answers)
            note(algebraic(given.start, answer.move), as_words(answer.words));
        if (const Index next = tree_[at].first_child; next != GameTree::root && tree_[next].move)
            note_comments(given.start, {next});
        finish_task(std::move(section));
    }

    const Source& source_;
    const GameTree& tree_;
    Nodes line_;
    int number_;
    const ImportOptions& options_;
    SourceSteps made_;
    int moves_ = 0;           ///< of the latest goal
    std::vector<Note> notes_; ///< of the task in hand
};

} // namespace

bool looks_like_exercise(const Source& source) {
    const GameTree& tree = source.tree;
    const Nodes line = tree.line_from(GameTree::root);
    if (source.is_row || has_questions(tree) || (is_interactive(tree) && !line.empty()))
        return true;
    const bool is_set_up =
        !tree.tag("FEN").empty() && !tree.tag("FEN").starts_with(split(write_fen(Position::start())).front());
    // A chapter with no moves is there to be looked at.
    return is_set_up && count_of(line) <= most_plies_in_an_exercise && !(line.empty() && is_study_chapter(tree)) &&
           all_of(line, [&](Index at) { return tree[at].move.has_value(); });
}

bool is_read_as_exercise(const Source& source, const ImportOptions& options) {
    return options.as == ImportOptions::As::exercises ||
           (options.as == ImportOptions::As::it_looks && looks_like_exercise(source));
}

SourceSteps steps_from(const Source& source, int number, const ImportOptions& options) {
    const auto better =
        looks_like_exercise(source) && options.as != ImportOptions::As::demos && !is_interactive(source.tree)
            ? better_first_move(source.tree)
            : std::nullopt;
    if (!better)
        return StepMaker(source, number, options).make();
    Source corrected = source;
    corrected.tree.promote(*better);
    return StepMaker(corrected, number, options).make();
}

} // namespace catur

#include "cli/review_command.hpp"

#include "advice/review_words.hpp"
#include "app/library/course.hpp"
#include "base/lists.hpp"
#include "cli/advice_json.hpp"
#include "cli/text_board.hpp"
#include "language/letters.hpp"
#include "language/pgn_words.hpp"
#include "notation/fen.hpp"
#include "notation/read_pgn.hpp"
#include "notation/write_move.hpp"
#include "notation/write_pgn.hpp"

#include <ostream>

namespace catur {

namespace {

void add_line(GameTree& tree, GameTree::Index at, const std::vector<Move>& moves, std::string comment) {
    for (const Move move : moves) {
        at = tree.follow(at, move);
        if (!comment.empty())
            tree[at].comment += (tree[at].comment.empty() ? "" : " ") + std::exchange(comment, {});
    }
}

GameTree annotated(GameTree tree, const ReviewWords& words, const Catalogue& catalogue) {
    constexpr int good_move = 1;
    constexpr int mistake = 2;
    const std::vector<GameTree::Index> line = tree.line_from(GameTree::root);
    const auto note = [&](GameTree::Index at, const Phrase& text, std::optional<int> glyph = {}) {
        tree[at].comment += (tree[at].comment.empty() ? "" : " ") + catalogue.plain(text);
        if (glyph && tree[at].glyphs.empty())
            tree[at].glyphs.push_back(*glyph);
    };
    for (const Moment& moment : words.turning_points) {
        const GameTree::Index at = line[moment.ply];
        const Outlook& best = moment.assessment.best;
        note(at, moment.why.why.text, mistake);
        add_line(tree, tree[at].parent, best.pays() ? best.moves : std::vector{best.moves.front()},
                 catalogue.plain(moment.better.why.text));
        // After the game's last move, a line would pass for more of the game.
        if (moment.ply + moment.why.shown.moves.size() < line.size())
            add_line(tree, at, moment.why.shown.moves, "");
    }
    if (const auto& best = words.best_move)
        note(line[best->ply], Phrase::sentences({best->heading, best->why.why.text}), good_move);
    note(line.back(), Phrase::sentences({words.chart.words, words.practice}));
    tree.set_tag("Annotator", "Catur");
    return tree;
}

Json json_of(const Moment& moment, const Catalogue& catalogue) {
    const Assessment& move = moment.assessment;
    Json json;
    json.number("ply", static_cast<int>(moment.ply) + 1)
        .text("fen", write_fen(move.before()))
        .text("move", coordinates(move.move().attempt()));
    add_advice(json, moment.why.ideas, moment.why.shown.moves, move.best.moves.front());
    json.text("text",
              catalogue.plain(Phrase::sentences({moment.heading, moment.why.why.text, moment.better.why.text})));
    return json;
}

void print_review(const ReviewWords& words, const Context& context) {
    const SharedLesson lesson = Course::built_in().find(words.lesson);
    const Phrase practice = Phrase::sentences(
        {words.practice, say("review.lesson").with("title", lesson->title).with("name", words.lesson)});
    if (context.json) {
        std::vector<Json> moments;
        moments.reserve(words.turning_points.size());
        for (const Moment& moment : words.turning_points)
            moments.push_back(json_of(moment, context.catalogue));
        Json json;
        json.numbers("leads", words.chart.leads).objects("turning_points", moments);
        if (words.best_move)
            json.object("best_move", json_of(*words.best_move, context.catalogue));
        context.console.out << json.text("lesson", words.lesson)
                                   .text("text",
                                         context.catalogue.plain(Phrase::sentences({words.overview, practice})))
                                   .line();
        return;
    }
    context.console.out << chart_as_text(words.chart, context.catalogue) << '\n';
    context.print(words.overview);
    for (const Moment& moment : words.turning_points) {
        context.console.out << '\n';
        context.print(Phrase::sentences({moment.heading, moment.why.why.text}));
        context.print(moment.better.why.text);
    }
    context.console.out << '\n';
    if (const auto& best = words.best_move)
        context.print(Phrase::sentences({best->heading, best->why.why.text}));
    context.print(practice);
}

} // namespace

Exit run_review(const ReviewRequest& request, const Context& context) {
    const auto fail = [&](const Problem& problem) { return context.fail(problem_words({request.file, problem})); };
    const auto text = read_pgn_file(request.file);
    if (!text)
        return fail({0, text.error()});
    PgnReader reader(*text, alphabet_of(request.letters));
    std::optional<PgnGame> game;
    for (int number = 0; number < request.game; ++number) {
        game = reader.next();
        if (!game)
            return fail({0, number == 0
                                ? say("pgn.no-games")
                                : say("review.no-such-game").with("count", number).with("number", request.game)});
    }
    for (const Problem& problem : problems_of(*game, *text).numbered(request.game))
        fail(problem);
    if (game->error)
        return Exit::bad_input;
    const std::vector<GameTree::Index> line = game->tree.line_from(GameTree::root);
    if (line.empty())
        return fail({0, say("review.no-moves")});

    Reviewer reviewer(game->tree.game_at(line.back()), std::nullopt);
    while (reviewer.advance()) {
    }
    const ReviewWords words = words_for(reviewer.review());
    if (request.as_pgn)
        context.console.out << write_pgn(annotated(game->tree, words, context.catalogue)) << '\n';
    else
        print_review(words, context);
    return Exit::done;
}

} // namespace catur

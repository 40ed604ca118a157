#include "cli/games_command.hpp"

#include "app/library/course.hpp"
#include "base/json.hpp"
#include "base/lists.hpp"
#include "language/letters.hpp"
#include "language/pgn_words.hpp"
#include "notation/fen.hpp"
#include "notation/read_pgn.hpp"
#include "notation/write_pgn.hpp"

#include <ostream>

namespace catur {
namespace {

void print_game(int number, const PgnGame& game, const Context& context) {
    const GameTree& tree = game.tree;
    const std::vector<GameTree::Index> line = tree.line_from(GameTree::root);
    if (context.json)
        context.console.out << Json()
                                   .number("game", number)
                                   .number("plies", count_of(line))
                                   .text("fen",
                                         write_fen(tree[line.empty() ? GameTree::root : line.back()].position))
                                   .text("title", game_title(tree))
                                   .text("result", tree.tag("Result"))
                                   .line();
    else
        context.print(
            Phrase::sentences({say("text.choice")
                                   .with("number", number)
                                   .with("label", game_title(tree).empty() ? say("games.untitled")
                                                                           : Phrase::literal(game_title(tree))),
                               say("games.line")
                                   .with("details", game_details(tree).empty() ? "*" : game_details(tree))
                                   .with("count", count_of(line))}));
}

} // namespace

Exit run_games(const GamesRequest& request, const Context& context) {
    const auto text = read_pgn_file(request.file);
    if (!text)
        return context.fail(problem_words({request.file, {0, text.error()}}));
    Exit exit = Exit::done;
    PgnReader reader(*text, alphabet_of(request.letters));
    int number = 0;
    while (const auto game = reader.next()) {
        ++number;
        const PgnProblems problems = problems_of(*game, *text);
        for (const Problem& problem : problems.numbered(number))
            exit = context.fail(problem_words({request.file, problem}));
        if (game->error && context.json)
            context.console.out << Json()
                                       .number("game", number)
                                       .number("line", game->error->line)
                                       .text("error", context.catalogue.plain(problems.error->text))
                                       .line();
        else if (!game->error && request.as_pgn)
            context.console.out << write_pgn(game->tree) << '\n';
        else if (!game->error)
            print_game(number, *game, context);
    }
    return number > 0 ? exit : context.fail(problem_words({request.file, {0, say("pgn.no-games")}}));
}

} // namespace catur

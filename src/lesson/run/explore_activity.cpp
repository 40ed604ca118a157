#include "lesson/run/explore_activity.hpp"

#include "language/names.hpp"
#include "rules/legal_moves.hpp"

namespace catur {

void ExploreActivity::draw(Scene& scene) const {
    const Position& position = game().position();
    const bool untouched = game().plies().size() == step().game.plies().size();
    if (untouched)
        scene.diagram.markup.add(step().markup);
    const Bitboard pieces = position.board().of(position.turn());
    scene.prompt =
        Prompt{.label = say("prompt.explore").with("side", side_name(position.turn())),
               .text = say(legal_moves(position).empty() ? "prompt.explore.stuck" : "prompt.explore.text")};
    if (pieces.any())
        scene.prompt->icon =
            position.board().piece_on(position.board().king(position.turn()).value_or(pieces.first()));
    scene.can_restart = !untouched;
}

Response ExploreActivity::play(Move move) {
    // Past checkmate the rules core refuses by itself; past a draw it would let the game go on.
    if (is_over(state_of(game())))
        return {.feedback = explain_state(game())};
    Response response{.effect = Response::Effect::progress, .film = {advance(move)}};
    response.feedback = explain_last_move(game());
    const Position& position = game().position();
    const bool waits = explore_.one_side && position.turn() != step().game.position().turn();
    if (!position.in_check() && !is_stalemate(position) && (waits || legal_moves(position).empty()))
        advance(std::nullopt);
    return response;
}

} // namespace catur

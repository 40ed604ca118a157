#include "app/play/given_game.hpp"

#include "advice/fault_words.hpp"
#include "base/text.hpp"
#include "language/names.hpp"
#include "language/setup_words.hpp"
#include "notation/fen.hpp"
#include "rules/judge.hpp"
#include "rules/legal_moves.hpp"

namespace catur {

Result<GivenGame, Phrase> read_given_game(std::string_view fen, Variant variant, std::string_view history,
                                          const Alphabet& alphabet) {
    const auto setup = read_fen(fen, variant);
    if (!setup)
        return say("why.bad-fen").with("why", setup.error());
    const auto position = Position::from(*setup);
    if (!position)
        return say("why.bad-fen").with("why", fault_words(setup->board, position.error()));

    Game game(*position);
    for (const std::string& word : split_moves(history)) {
        const auto bad = [&](const Explanation& why) {
            return say("why.bad-history")
                .with("number", static_cast<int>(game.plies().size()) + 1)
                .with("move", excerpt(word))
                .with("why", why.text);
        };
        const auto attempt = read_move(game.position(), word, alphabet);
        if (!attempt)
            return bad(explain(game.position(), attempt.error()));
        const Ruling ruling = judge(game, *attempt);
        if (!ruling)
            return bad(explain(game.position(), ruling.error()));
        game.play(*ruling);
    }
    return GivenGame{game, dropped_rights_words(*setup)};
}

Explanation explain_legal_move(Game game, Move move) {
    const Position before = game.position();
    const Assessment assessment = assess(inquiry_into(game, move));
    game.play(move);
    Explanation why = explain_last_move(game).value_or(Explanation());
    why.text =
        Phrase::sentences({say("why.legal").with("move", move_name(before, move)), move_in_words(before, move),
                           is_checkmate(game.position()) ? say("wrong.mated") : Phrase(), why.text,
                           !is_over(state_of(game)) && assessment.is_punished()
                               ? say("why.but")
                                     .with("reply", move_name(game.position(), assessment.answer.moves.front()))
                                     .with("why", explain_harm(assessment, {}).why.text)
                               : Phrase()});
    return why;
}

} // namespace catur

#include "language/pgn_words.hpp"

#include "base/text.hpp"
#include "language/catalogue.hpp"
#include "language/letters.hpp"
#include "language/refusal_words.hpp"
#include "language/setup_words.hpp"
#include "notation/fen.hpp"
#include "notation/write_pgn.hpp"

namespace catur {

namespace {

Phrase bad_move_words(const PgnFault& fault) {
    const Position& position = fault.position;
    Phrase why = say("pgn.null-in-check");
    if (const auto* refusal = std::get_if<Refusal>(&fault.cause))
        why = refusal_words(position, *refusal);
    else if (const auto* misreading = std::get_if<Misreading::Kind>(&fault.cause))
        why = say("pgn.misread." + std::string(name(*misreading)));
    return say("pgn.bad-move").with("move", move_number_of(position) + " " + excerpt(fault.text)).with("why", why);
}

Phrase pgn_fault_words(const PgnFault& fault) {
    using Kind = PgnFault::Kind;
    switch (fault.kind) {
    case Kind::unclosed_variation: return say("pgn.unclosed-variation");
    case Kind::unclosed_comment: return say("pgn.unclosed-comment");
    case Kind::stray_bracket: return say("pgn.stray-bracket");
    case Kind::too_deep: return say("pgn.too-deep").with("most", deepest_variation);
    case Kind::too_long: return say("pgn.too-long").with("most", most_moves_in_a_game);
    case Kind::other_variant: return say("pgn.variant").with("name", excerpt(fault.text));
    case Kind::unreadable_fen: return say("why.bad-fen").with("why", read_fen(fault.text, fault.variant).error());
    case Kind::impossible_fen: {
        const Setup setup = *read_fen(fault.text, fault.variant);
        return say("why.bad-fen").with("why", fault_words(setup.board, Position::from(setup).error()));
    }
    default: return bad_move_words(fault);
    }
}

} // namespace

std::vector<Problem> PgnProblems::numbered(int game) const {
    std::vector<Problem> problems = error ? std::vector{*error} : remarks;
    for (Problem& problem : problems)
        problem.text = say("pgn.in-game").with("number", game).with("text", problem.text);
    return problems;
}

PgnProblems problems_of(const PgnGame& game, std::string_view text) {
    PgnProblems problems;
    for (const PgnFault& fault : game.remarks)
        problems.remarks.push_back(
            {fault.line, Phrase::sentences({pgn_fault_words(fault), fault.kind == PgnFault::Kind::stray_bracket
                                                                        ? Phrase()
                                                                        : say("pgn.variation-cut")})});
    if (!game.error)
        return problems;
    problems.error = Problem{game.error->line, pgn_fault_words(*game.error)};
    problems.likely_language = letters_that_read([&](const Alphabet& alphabet) {
        const auto again = PgnReader(text.substr(game.offset), alphabet).next();
        return again && !again->error ? std::optional(write_pgn(again->tree)) : std::nullopt;
    });
    if (const std::string& code = problems.likely_language; !code.empty())
        problems.error->text =
            Phrase::sentences({problems.error->text,
                               say("pgn.other-letters").with("language", language_name(code)).with("code", code)});
    return problems;
}

} // namespace catur

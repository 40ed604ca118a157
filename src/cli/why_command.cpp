#include "cli/why_command.hpp"

#include "app/play/given_game.hpp"
#include "base/json.hpp"
#include "language/names.hpp"
#include "notation/write_move.hpp"
#include "rules/judge.hpp"
#include "rules/legal_moves.hpp"

#include <algorithm>
#include <ostream>

namespace catur {
namespace {

template <class Items, class Name>
std::vector<std::string> sorted_names(const Items& items, Name name_of) {
    std::vector<std::string> names;
    names.reserve(static_cast<std::size_t>(std::distance(items.begin(), items.end())));
    for (const auto& item : items)
        names.emplace_back(name_of(item));
    std::sort(names.begin(), names.end());
    return names;
}

std::string move_text(Move move) {
    return coordinates(move.attempt());
}

Exit answer(Json json, const GivenGame& given, const Explanation& why, bool with_title, const Context& context) {
    const Phrase text = Phrase::sentences(
        {given.dropped, with_title ? say("why.titled").with("title", why.title).with("text", why.text) : why.text});
    if (context.json)
        context.console.out << json.text("article", why.article).text("text", context.catalogue.plain(text)).line();
    else
        context.print(Phrase::sentences(
            {text, why.article.empty() ? Phrase() : say("why.article").with("article", why.article)}));
    return Exit::done;
}

Exit why_position(const GivenGame& given, const Context& context) {
    const Game& game = given.game;
    Json json;
    json.text("state", name(state_of(game)));
    std::vector<std::string> claims;
    for (const Claim claim : claims_in(game))
        claims.emplace_back(name(claim));
    json.texts("claims", claims).texts("moves", sorted_names(legal_moves(game.position()), move_text));
    return answer(std::move(json), given, explain_state(game), true, context);
}

Exit why_move(const GivenGame& given, const std::string& text, const Context& context) {
    const Position& position = given.game.position();
    const auto attempt = read_move(position, text, context.catalogue.alphabet());
    Json json;
    if (!attempt) {
        const Phrase problem = explain(position, attempt.error()).text;
        if (context.json)
            context.console.out << json.text("error", name(attempt.error().kind))
                                       .texts("candidates", sorted_names(attempt.error().candidates, move_text))
                                       .text("text", context.catalogue.plain(problem))
                                       .line();
        return context.fail(problem);
    }
    const Ruling ruling = judge(given.game, *attempt);
    if (ruling) {
        json.flag("legal", true).text("move", move_text(*ruling));
        return answer(std::move(json), given, explain_legal_move(given.game, *ruling), false, context);
    }
    json.flag("legal", false)
        .text("reason", name(ruling.error().reason))
        .texts("culprits", sorted_names(ruling.error().culprits, [](Square square) { return square.name(); }));
    return answer(std::move(json), given, explain(position, ruling.error()), !context.json, context);
}

} // namespace

Exit run_why(const WhyRequest& request, const Context& context) {
    const auto given = read_given_game(request.fen, request.variant, request.after, context.catalogue.alphabet());
    if (!given)
        return context.fail(given.error());
    return request.move ? why_move(*given, *request.move, context) : why_position(*given, context);
}

} // namespace catur

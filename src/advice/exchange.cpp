#include "advice/exchange.hpp"

#include "language/names.hpp"
#include "rules/legal_moves.hpp"
#include "search/tactics.hpp"

namespace catur {

namespace {

/// A capture on `square` that gains nothing and loses nothing. A learner who is counting wants to see it too.
std::optional<Move> even_recapture(const Position& position, Square square, Budget& budget) {
    for (const Move move : forcing_first(position))
        if (move.to() == square &&
            -settled_lead(position.after(move), budget) == position.board().lead(position.turn()))
            return move;
    return std::nullopt;
}

} // namespace

std::optional<Exchange> explain_exchange(const Position& position, Move capture) {
    constexpr int positions = 150'000;
    Budget budget(positions);
    const Color us = position.turn();
    Exchange exchange{.why = {.topic = "points"}};
    std::vector<Phrase> sentences;
    Position now = position;
    for (std::optional<Move> move = capture; move;) {
        sentences.push_back(now.is_capture(*move)
                                ? say("exchange.takes")
                                      .with("side", side_name(now.turn()))
                                      .with("role", role_name(now.board().piece_on(move->victim()).role))
                                      .with("square", move->victim().name())
                                      .with("count", points(now.board().piece_on(move->victim()).role))
                                : move_in_words(now, *move));
        if (now.turn() != us)
            exchange.why.markup.add(Arrow{move->from(), move->to(), Arrow::Kind::danger});
        now = now.after(*move);
        const auto blow = punishment(now, budget);
        if (budget.exhausted() || is_checkmate(now) || (blow && blow->mates))
            return std::nullopt;
        move = blow ? std::optional(blow->move) : even_recapture(now, move->to(), budget);
    }
    exchange.points = now.board().lead(us) - position.board().lead(us);
    // A check on the way can win something that this list of captures does not show.
    if (exchange.points != -settled_lead(position.after(capture), budget) - position.board().lead(us))
        return std::nullopt;
    const char* sum = exchange.points > 0 ? "exchange.wins" : "exchange.loses";
    sentences.push_back(say(exchange.points == 0 ? "exchange.even" : sum)
                            .with("side", side_name(us))
                            .with("count", std::abs(exchange.points)));
    exchange.why.text = Phrase::sentences(sentences);
    return exchange;
}

} // namespace catur

#include "lesson/solve/refutation.hpp"

#include "language/names.hpp"
#include "language/state_words.hpp"
#include "lesson/goal_words.hpp"
#include "rules/legal_moves.hpp"
#include "search/lookahead.hpp"
#include "search/tactics.hpp"

namespace catur {
namespace {

constexpr int glance = solver_budget / 10;

Refutation wrong(Phrase text, std::optional<Move> reply = {}) {
    Refutation refutation{{.tone = Tone::wrong, .title = say("wrong.title"), .text = std::move(text)}, reply};
    if (reply)
        refutation.why.markup.add(Arrow{reply->from(), reply->to(), Arrow::Kind::danger});
    return refutation;
}

Refutation punished(const Position& after, const Punishment& blow, const Phrase& loss) {
    Refutation refutation = wrong(
        Phrase::sentences({move_in_words(after, blow.move), blow.mates ? say("wrong.mated") : loss}), blow.move);
    refutation.why.title = say(blow.mates ? "wrong.mated.title" : "wrong.unsafe.title");
    refutation.why.topic = blow.mates ? "checkmate" : "protect";
    return refutation;
}

/// "The king escapes to g7."
Phrase reply_words(const Position& position, Move reply) {
    if (!position.in_check() || way_out(position, reply) == WayOut::capture)
        return move_in_words(position, reply);
    return say("wrong.reply", name(way_out(position, reply)))
        .with("piece", piece_on(position.board(), reply.from()))
        .with("to", reply.to().name());
}

Refutation game_ended(const Game& game) {
    Explanation why = explain_state(game);
    why.tone = Tone::wrong;
    why.text =
        Phrase::sentences({why.text, state_of(game) == State::checkmate ? say("wrong.mate-not-asked") : Phrase()});
    return {why};
}

/// The move was meant to finish the task, or has made it impossible.
Refutation missed(const Task& task, const WrongMove& wrong_move) {
    const Position& after = wrong_move.turn.state.position;
    const Phrase miss = miss_words(task, wrong_move.before, wrong_move.move, wrong_move.turn.state);
    const bool wants_no_moves = task.as<goal::Mate>() != nullptr || task.as<goal::Stalemate>() != nullptr;
    if (wants_no_moves && (after.in_check() || task.as<goal::Stalemate>() != nullptr) &&
        !legal_moves(after).empty()) {
        const Move reply = wrong_move.defence.reply.value_or(forcing_first(after)[0]);
        Refutation refutation = wrong(Phrase::sentences({miss, reply_words(after, reply)}), reply);
        refutation.why.topic = task.as<goal::Mate>() != nullptr ? "checkmate" : "stalemate";
        return refutation;
    }
    if (const auto* win = task.as<goal::Win>()) {
        const Position& before = wrong_move.before.position;
        const auto exchange =
            before.is_capture(wrong_move.move) ? explain_exchange(before, wrong_move.move) : std::nullopt;
        const Phrase count = exchange ? exchange->why.text
                                      : say(before.is_capture(wrong_move.move) ? "miss.win.unclear" : "miss.win");
        return wrong(Phrase::sentences({count, say("miss.win.wanted").with("count", win->points)}));
    }
    const Phrase text = Phrase::sentences({miss, task.because});
    return wrong(text.empty() ? say("wrong.not-the-goal") : text);
}

/// The move left the goal out of reach in the moves that remain.
Refutation fell_short(const Task& task, const WrongMove& wrong_move) {
    const auto& [reply, rest] = wrong_move.defence;
    if (rest.kind == Solution::Kind::not_proved) {
        Refutation unproved = wrong(say("wrong.not-the-goal"));
        unproved.proved = false;
        return unproved;
    }
    Phrase verdict = say("wrong.never");
    if (wrong_move.moves_left)
        verdict = say(task.as<goal::Mate>() != nullptr ? "wrong.no-mate-in" : "wrong.too-far")
                      .with("count", *wrong_move.moves_left);
    if (const auto* win = task.as<goal::Win>())
        verdict = say("wrong.no-win").with("count", win->points);
    verdict = Phrase::sentences({verdict, task.because});
    if (!reply)
        return wrong(verdict);
    return wrong(Phrase::sentences({reply_words(wrong_move.turn.state.position, *reply), verdict}), reply);
}

/// A capture on `square` that gains nothing and loses nothing. A learner who is counting wants to see it too.
std::optional<Move> even_recapture(const Position& position, Square square, Budget& budget) {
    for (const Move move : forcing_first(position))
        if (move.to() == square &&
            -settled_lead(position.after(move), budget) == position.board().lead(position.turn()))
            return move;
    return std::nullopt;
}

/// The move leaves a line that we have not proved. It may be good too, so only what is certain is said against it:
/// a mate in one, or a capture that a deeper search cannot make up for.
Refutation left_unproved_line(const WrongMove& wrong_move) {
    const Position& before = wrong_move.before.position;
    const auto blunder = explain_blunder(before, wrong_move.move, Counting::none);
    if (blunder && blunder->points_lost == mating_lead)
        return *blunder;
    Budget budget(glance / 4);
    const int kept = (before.board().lead(before.turn()) - 2) * pawn_worth;
    if (!blunder || score_of(before, wrong_move.move, {.replies = 2, .points_only = true}, budget, kept) > kept ||
        budget.exhausted())
        return wrong(say("wrong.not-the-line"));
    return wrong(Phrase::sentences({say("wrong.not-the-line"), say("wrong.could-answer"),
                                    move_in_words(wrong_move.turn.state.position, *blunder->reply)}),
                 blunder->reply);
}

/// The move allows a mate or loses a piece, and the task is one in which that matters.
std::optional<Refutation> lost_something(const Task& task, const WrongMove& wrong_move) {
    const TaskState& next = wrong_move.turn.state;
    // In an imported mate a piece given up is no fault in itself; that the king gets away is.
    if (task.is_imported && !mate_in_one(next.position))
        return std::nullopt;
    const Counting counting = task.as<goal::Win>() != nullptr ? Counting::points : Counting::none;
    auto blunder = explain_blunder(wrong_move.before.position, wrong_move.move, counting);
    if (wrong_move.turn.verdict == Verdict::unsafe || task.as<goal::Safe>() != nullptr) {
        if (blunder)
            return blunder;
        Budget budget(glance);
        const auto blow = punishment(next.position, budget);
        return blow ? std::optional(punished(next.position, *blow, {})) : std::nullopt;
    }

    const auto* line = task.as<goal::Line>();
    // In a master's game a pawn given up may well be a good move, though not the one played.
    const bool spoils_line = blunder && line != nullptr && line->notation.empty() && blunder->points_lost > 2;
    if (!blunder || (task.opponent != Opponent::best && !spoils_line))
        return std::nullopt;
    // Where the move simply misses the goal, that is the lesson; a lost pawn would only distract from it.
    const Phrase miss =
        wrong_move.moves_left == 0 ? miss_words(task, wrong_move.before, wrong_move.move, next) : Phrase();
    const bool is_quiet_try_at_mate = task.as<goal::Mate>() != nullptr && !next.position.in_check();
    return miss.empty() || is_quiet_try_at_mate || blunder->why.topic == "checkmate" ? blunder : std::nullopt;
}

} // namespace

std::optional<Refutation> explain_blunder(const Position& before, Move move, Counting counting) {
    const Position after = before.after(move);
    Budget budget(glance);
    const auto blow = punishment(after, budget);
    if (!blow)
        return std::nullopt;
    const int lost = before.board().lead(before.turn()) - after.board().lead(before.turn()) + blow->points;
    if (!blow->mates && lost <= 0)
        return std::nullopt;
    Phrase loss = before.is_capture(move) && after.is_capture(blow->move) ? say("wrong.bad-trade") : Phrase();
    if (counting == Counting::points)
        loss = say("wrong.loses").with("count", lost);
    if (const Game next(after.after(blow->move)); state_of(next) == State::both_bared)
        loss = state_words(next, State::both_bared);
    Refutation refutation = punished(after, *blow, loss);
    refutation.points_lost = blow->mates ? mating_lead : lost;
    return refutation;
}

Refutation refute(const Task& task, const WrongMove& wrong_move) {
    const Position& after = wrong_move.turn.state.position;
    const Verdict verdict = wrong_move.turn.verdict;
    if (verdict == Verdict::wrong_piece)
        return wrong(task.because.empty()
                         ? say("wrong.piece").with("role", role_name(task.piece.value_or(Role::pawn)))
                         : task.because);
    if (task.as<goal::Try>() != nullptr)
        return {{.title = say("wrong.try.title"), .text = say("wrong.try")}, {}, false};
    const bool stands_still = task.opponent == Opponent::still || task.opponent == Opponent::captures;
    if (is_checkmate(after) || (!stands_still && is_over(state_of(wrong_move.game))))
        return game_ended(wrong_move.game);

    if (task.is_imported && task.as<goal::Line>() != nullptr)
        return left_unproved_line(wrong_move);
    if (auto refutation = lost_something(task, wrong_move))
        return *refutation;
    if (verdict == Verdict::checks_still_opponent && wrong_move.moves_left != 0)
        return wrong(Phrase::sentences(
            {checker_words(after), say("wrong.checks-still").with("side", side_name(after.turn()))}));
    if (verdict == Verdict::goes_on && wrong_move.moves_left != 0)
        return fell_short(task, wrong_move);
    return missed(task, wrong_move);
}

std::optional<Exchange> explain_exchange(const Position& position, Move capture) {
    Budget budget(glance);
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

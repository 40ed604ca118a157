#include "lesson/solve/shortfall.hpp"

#include "advice/fault_words.hpp"
#include "advice/line_words.hpp"
#include "advice/near_miss.hpp"
#include "base/lists.hpp"
#include "language/names.hpp"
#include "lesson/goal_words.hpp"

namespace catur {

namespace {

/// The opponent's way on, for goals that are about leaving it none.
Advice with_answer(const Phrase& miss, const Assessment& move, const Voice& voice) {
    const Move reply = move.answer.moves.front();
    Advice advice = advice_of(Phrase::sentences({miss, sentence_of(reply_clause(move.after(), reply, voice))}));
    advice.shown = {move.after(), {reply}};
    return advice;
}

Advice short_of_best(const Task& task, const WrongMove& wrong, const Assessment& move, const Voice& voice) {
    const Outlook& wanted = wrong.wanted;
    const Move first = wanted.moves.front();
    const bool is_forcing = move.before().is_capture(wrong.move) || move.after().in_check();
    // Where an author asks for a quiet move with no trick in it, what it wins later is not the point.
    const Idea* idea = wanted.main_idea();
    const bool is_sharp = task.because.empty() || wanted.start.is_capture(first) || wanted.after(1).in_check() ||
                          (idea != nullptr && idea->ply == 0);
    const bool gives_much_away = task.because.empty() && move.cost() >= 2;
    Lack lack;
    if (first.is_castling() && !has_right({}, move.after().setup(), wanted.start.turn()))
        lack.advice = advice_of(miss_words({.goal = goal::Castle{}}, wrong.before, wrong.move, wrong.turn.state));
    else if ((wanted.pays() && is_sharp) || gives_much_away ||
             ((is_forcing || (task.because.empty() && wanted.after(1).in_check())) && !move.played.pays()))
        lack = what_it_lacks(move, wanted, voice);
    else if (task.because.empty())
        lack.advice = advice_of(say(task.leeway == Leeway::none ? "wrong.not-the-goal" : "lack.strength"));
    if (lack.has_the_idea && task.because.empty())
        lack.advice.add(advice_of(say("seek.again")));
    else
        lack.advice.add(wanted.pays() || task.leeway != Leeway::none ? what_to_seek(task, wanted, voice)
                                                                     : advice_of(task.because));
    return lack.advice;
}

/// The right pawn has become the wrong piece.
Advice wrong_promotion(const Assessment& move, const Outlook& wanted, const Voice& voice) {
    const Role role = move.move().promotion().value_or(Role::queen);
    const bool is_too_weak = !wanted.wins() && wanted.moves.front().promotion() == Role::queen;
    Advice advice =
        advice_of(say(is_too_weak ? "miss.promote.weaker" : "miss.promote.piece").with("role", role_name(role)));
    if (wanted.wins())
        advice.add(what_mate_lacks(move, wanted, voice));
    else if (!is_too_weak)
        advice.add(what_it_lacks(move, wanted, voice).advice);
    return advice;
}

/// What keeps the pawn that `wanted` promotes from getting through.
Advice lack_of_promotion(const Assessment& move, const Outlook& wanted, const Voice& voice) {
    const Position& after = move.after();
    const Move first = wanted.moves.front();
    const Move* last = first_where(wanted.moves, [](Move each) { return each.promotion().has_value(); });
    if (last != nullptr && !first.promotion() &&
        after.board().at(last->from()) == Piece{wanted.start.turn(), Role::pawn}) {
        const Bitboard guards = after.board().attackers(last->to(), after.turn());
        if (guards.any() &&
            (after.board().attackers(last->to(), wanted.start.turn()) - Bitboard(last->from())).empty()) {
            Advice advice = advice_of(say("miss.promote.guarded")
                                          .with("guard", voice.piece(after.board(), guards.first()))
                                          .with("square", last->to().name()));
            advice.why.markup.add(Arrow{guards.first(), last->to(), Arrow::Kind::danger});
            return advice;
        }
    }
    const bool is_slow =
        move.before().mover(move.move()).role != Role::pawn && wanted.start.mover(first).role == Role::pawn;
    return with_answer(say(is_slow ? "miss.promote.slow" : "miss.promote.stopped"), move, voice);
}

} // namespace

Phrase miss_in(const Task& task, const WrongMove& wrong) {
    return miss_words(task, wrong.before, wrong.move, wrong.turn.state);
}

Refutation fell_short(const Task& task, const WrongMove& wrong) {
    const bool goes_on = wrong.turn.verdict == Verdict::goes_on && wrong.moves_left != 0;
    if (goes_on && wrong.defence.rest.kind == Solution::Kind::not_proved)
        return {advice_of(say("wrong.not-the-goal")), false};
    Phrase miss = miss_in(task, wrong);
    if (goes_on && !asks_for<goal::Bare, goal::Draw>(task))
        miss = wrong.moves_left ? say("wrong.too-far").with("count", *wrong.moves_left) : say("wrong.never");
    const Phrase text = Phrase::sentences({miss, task.because});
    return {advice_of(text.empty() ? say("wrong.not-the-goal") : text)};
}

Refutation lacking(const Task& task, const WrongMove& wrong, const Assessment& move, const Voice& voice) {
    const Outlook& wanted = wrong.wanted;
    const Move first = wanted.moves.front();
    if (wrong.move.promotion() && first.from() == wrong.move.from() && first.to() == wrong.move.to() &&
        !asks_for<goal::Promote>(task) && task.because.empty())
        return {wrong_promotion(move, wanted, voice)};
    if (wanted.wins() &&
        (asks_for<goal::Mate>(task) || task.leeway != Leeway::none ||
         (asks_for<goal::Line, goal::OneOf>(task) && asks_for_best(task) && wanted.after(1).in_check()))) {
        Advice advice = what_mate_lacks(move, wanted, voice);
        advice.why.topic = "checkmate";
        advice.add(wanted.own_moves() > 1 ? what_to_seek(task, wanted, voice) : advice_of(task.because));
        return {advice};
    }
    if (asks_for<goal::Stalemate>(task)) {
        Advice advice = with_answer(miss_in(task, wrong), move, voice);
        advice.why.topic = "stalemate";
        return {advice};
    }
    if (asks_for<goal::Promote>(task) && !wrong.move.promotion()) {
        Advice advice =
            wrong.moves_left == 0 ? advice_of(say("miss.promote.none")) : lack_of_promotion(move, wanted, voice);
        // The task has already said to promote, so that is no pointer.
        Outlook road = wanted;
        std::erase_if(road.ideas, [](const Idea& idea) { return idea.kind == Idea::Kind::promotion; });
        advice.add(first.promotion() ? advice_of(task.because) : what_to_seek(task, road, voice));
        return {advice};
    }
    // Where any way out would do, it is not the way that is wrong.
    const auto* escape = task.as<goal::Escape>();
    const bool is_costly_escape = escape != nullptr && !escape->way;
    if (!asks_for_best(task) && !is_costly_escape && (!asks_for<goal::Bare>(task) || wrong.moves_left == 0))
        return fell_short(task, wrong);
    return {short_of_best(task, wrong, move, voice)};
}

Advice what_to_seek(const Task& task, const Outlook& wanted, const Voice& voice) {
    return task.because.empty() ? pointer_to(wanted, voice) : advice_of(task.because);
}

} // namespace catur

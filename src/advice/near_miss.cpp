#include "advice/near_miss.hpp"

#include "advice/line_words.hpp"
#include "advice/praise.hpp"
#include "base/lists.hpp"
#include "language/names.hpp"
#include "rules/legal_moves.hpp"
#include "search/motifs.hpp"
#include "search/move_order.hpp"
#include "search/tactics.hpp"

namespace catur {

namespace {

/// `lack` with the opponent's answer in its {reply}, and that answer shown.
Advice answered(const Phrase& lack, const Assessment& move, const Voice& voice) {
    Advice advice = exchange_clause(move.answer, voice);
    advice.why.text = lack.with("reply", advice.why.text).with("side", side_name(move.after().turn()));
    return advice;
}

/// The same, but where the answer only starts to win something, the words go on to that.
Advice answered_in_full(const Phrase& lack, const Assessment& move, const Voice& voice) {
    const Outlook& answer = move.answer;
    if (!answer.pays() || answer.wins() || !is_in_sight(answer) ||
        gain_of(answer.start, answer.moves.front()) >= answer.gain)
        return answered(lack, move, voice);
    Advice advice = idea_clause(answer, voice);
    advice.why.text = lack.with("reply", advice.why.text).with("side", side_name(move.after().turn()));
    advice.shown = answer;
    // Once the catch is made and the captures pause, the point is made.
    std::size_t plies = biggest_catch(answer) + 1;
    while (plies < answer.moves.size() && answer.after(plies).is_capture(answer.moves[plies]))
        ++plies;
    if (answer.after(plies).board().lead(answer.start.turn()) > answer.start.board().lead(answer.start.turn()) + 1)
        advice.shown.moves.erase(advice.shown.moves.begin() + static_cast<std::ptrdiff_t>(plies),
                                 advice.shown.moves.end());
    return advice;
}

/// What the moved piece now attacks that is worth attacking.
Bitboard new_targets(const Assessment& move) {
    const Board& board = move.after().board();
    const Square square = move.move().to();
    return board.at(square) ? targets_of(board, square) : Bitboard();
}

/// `lack` with the capture of the piece that has moved, if that comes out well ahead on its square and holds. The
/// opponent may have something better still, but nothing plainer.
std::optional<Advice> dropped(const char* lack, const Assessment& move, const Voice& voice) {
    if (move.played_score >= move.best_score || is_won(move.played_score))
        return std::nullopt;
    const Move answer = move.answer.moves.front();
    for (const Move capture : forcing_first(move.after())) {
        if (capture.to() != move.move().to() || (answer.to() == capture.to() && answer != capture) ||
            exchange_gain(move.after(), capture) < gain_of(move.before(), move.move()) + 2)
            continue;
        if (capture == answer)
            return answered(say(lack), move, voice);
        Assessment plain = move;
        plain.answer = glance_at(move.after(), {capture});
        if (plain.answer.pays())
            return answered(say(lack), plain, voice);
    }
    return std::nullopt;
}

Advice lack_of_capture(const Assessment& move, const Voice& voice) {
    const Square square = move.move().to();
    const int balance = exchange_gain(move.before(), move.move());
    const Phrase taken = trade_in(move.before(), {move.move()}).won;
    if (balance <= 0 && move.answer.moves.front().to() == square)
        return answered(say(balance == 0 ? "lack.trade" : "lack.guarded"), move, voice);
    if (const auto lost = balance < 0 ? dropped("lack.guarded", move, voice) : std::nullopt)
        return *lost;
    const auto replies = forcing_first(move.after());
    if (const Move* back = first_where(replies, [&](Move each) { return each.to() == square; });
        balance <= 0 && back != nullptr) {
        Advice advice = advice_of(say(balance == 0 ? "lack.trade.plain" : "lack.guarded.plain")
                                      .with("guard", voice.piece(move.after().board(), back->from())));
        advice.why.markup.add(Arrow{back->from(), square, Arrow::Kind::danger});
        return advice;
    }
    if (move.played.pays())
        return advice_of(move.played.gain <= balance && balance == gain_of(move.before(), move.move())
                             ? say("lack.takes-only").with("won", taken)
                             : say("lack.wins-less"));
    Advice advice = answered_in_full(say("lack.wins-it-back").with("won", taken), move, voice);
    advice.shown = move.answer;
    return advice;
}

/// The piece that the solution moves has stepped off the line of the one behind it.
bool uncovers(const Assessment& move, const Idea& idea, const Outlook& wanted) {
    const Board& board = move.after().board();
    return idea.kind == Idea::Kind::discovered_attack && idea.ply == 0 &&
           move.move().from() == wanted.moves.front().from() &&
           (attacks(board.piece_on(idea.piece), idea.piece, board.occupied()) & idea.targets).any();
}

Phrase lack_of_discovery(const Assessment& move) {
    if (new_targets(move).any())
        return say("lack.discovery.met");
    const Board& board = move.after().board();
    const Square square = move.move().to();
    const Color them = move.after().turn();
    for (const Square pawn :
         attacks(board.piece_on(square), square, board.occupied()) & board.of(them) & board.of(Role::pawn))
        if (board.attackers(pawn, them).empty())
            return say("lack.discovery.pawn");
    return say("lack.discovery");
}

/// The move has the shape of the wanted trick, or half of it.
std::optional<Lack> lack_of_trick(const Assessment& move, const Idea& idea, const Outlook& wanted,
                                  const Voice& voice) {
    const Board& board = move.after().board();
    const Square square = move.move().to();
    const Bitboard targets = new_targets(move);
    const Phrase piece = role_name(board.piece_on(square).role);
    if (idea.kind == Idea::Kind::fork && targets.several())
        return Lack{answered(say(move.answer.moves.front().to() == square ? "lack.fork.taken" : "lack.fork.both"),
                             move, voice),
                    true};
    if (idea.kind == Idea::Kind::fork && targets.any())
        return Lack{answered(say((targets & board.of(Role::king)).any() ? "lack.fork.check" : "lack.fork.one")
                                 .with("role", piece)
                                 .with("target", voice.pieces(board, targets)),
                             move, voice)};
    const Role role = board.piece_on(square).role;
    const bool slides = role == Role::bishop || role == Role::rook || role == Role::queen;
    const std::vector<Motif> lines = lines_from(board, square);
    if (idea.kind == Idea::Kind::skewer && slides &&
        (targets & (board.of(Role::king) | board.of(Role::queen) | board.of(Role::rook))).any()) {
        const Bitboard king = targets & board.of(Role::king);
        const Square front = (king.any() ? king : targets).first();
        const Motif* line = first_where(lines, [&](const Motif& each) { return each.targets.has(front); });
        Advice advice =
            line == nullptr
                ? advice_of(say(king.any() ? "lack.skewer.check" : "lack.skewer")
                                .with("target", voice.piece(board, front)))
                : answered(say("lack.skewer.saved").with("behind", voice.piece(board, line->behind)), move, voice);
        advice.why.markup.add(Arrow{square, front, Arrow::Kind::guide});
        return Lack{advice, line != nullptr};
    }
    const Motif* pin = first_where(lines, [&](const Motif& each) {
        return each.kind == Motif::Kind::pin && !board.of(Role::pawn).has(each.targets.first());
    });
    if (idea.kind == Idea::Kind::pin && pin != nullptr && !move.after().in_check())
        return Lack{advice_of(say("lack.pin").with("target", voice.pieces(board, pin->targets))), true};
    if (idea.kind == Idea::Kind::pin && idea.piece == wanted.moves.front().to() && slides && lines.empty() &&
        targets.empty() && !move.after().in_check() && !move.answer.pays())
        return Lack{advice_of(say("lack.pin.none").with("role", piece))};
    if (idea.kind == Idea::Kind::pin && idea.piece != wanted.moves.front().to() && !move.after().in_check() &&
        !move.answer.pays() &&
        idea.board.attackers(idea.targets.first(), wanted.start.turn()).has(wanted.moves.front().to()) &&
        !board.attackers(idea.targets.first(), wanted.start.turn()).has(square))
        return Lack{advice_of(say("lack.pin.unused").with("role", piece))};
    if (!uncovers(move, idea, wanted))
        return std::nullopt;
    return Lack{answered(lack_of_discovery(move).with("role", piece), move, voice), true};
}

Advice plain_lack(const Assessment& move, const Outlook& wanted, const Voice& voice) {
    const std::vector<Move>& answer = move.answer.moves;
    const Board& board = move.after().board();
    const Square square = move.move().to();
    if (answer.size() > 1 && answer[0].to() == square && answer[1].to() == square && move.answer.gain == 0)
        return answered(say("lack.offers-trade"), move, voice);
    if (move.move().promotion() && answer[0].to() == square)
        return answered(say("lack.dropped"), move, voice);
    if (move.after().in_check())
        return answered(say("lack.check"), move, voice);
    const Idea* idea = wanted.main_idea();
    if (idea != nullptr && idea->kind <= Idea::Kind::good_trade)
        return answered_in_full(say("lack.no-capture"), move, voice);
    if (const Bitboard targets = new_targets(move); targets.any())
        return answered(say("lack.attack").with("targets", voice.pieces(board, targets)), move, voice);
    const bool is_about_a_pawn = wanted.runs_a_pawn() && (idea == nullptr || !is_tactic(idea->kind));
    const bool pushes_in_vain = is_about_a_pawn && move.before().mover(move.move()).role == Role::pawn;
    if (is_race(board) || pushes_in_vain ||
        (move.answer.pays() && move.after().is_capture(answer[0]) && gain_of(move.after(), answer[0]) > 1))
        return answered_in_full(say("lack.time"), move, voice);
    // The chance that the move lets go is still a threat, but not of this move's making.
    const Outlook threat = threat_in(move.after());
    if (threat.moves.empty() || threat.moves.front().to() == wanted.moves.front().to())
        return advice_of(say(is_about_a_pawn                                 ? "lack.no-promotion"
                             : wanted.start.is_capture(wanted.moves.front()) ? "lack.nothing"
                                                                             : "lack.no-target")
                             .with("role", role_name(board.piece_on(square).role)));
    const bool needs_force = wanted.start.is_capture(wanted.moves.front()) || wanted.after(1).in_check();
    if (needs_force)
        return answered(say("lack.threat"), move, voice);
    const Move next = threat.moves.front();
    Advice advice = answered(say("lack.threat.met").with("square", next.to().name()), move, voice);
    advice.why.markup.add(Arrow{next.from(), next.to(), Arrow::Kind::guide});
    return advice;
}

Advice lack_of_check(const Assessment& move, const Outlook& wanted, const Voice& voice) {
    const bool is_last = wanted.own_moves() == 1;
    if (move.after().is_capture(move.answer.moves.front()))
        return answered(say(is_last ? "lack.mate.check" : "lack.mate.chase"), move, voice);
    if (!is_won(move.played_score))
        return answered(say(is_last ? "lack.mate.check" : "lack.mate.runs-out"), move, voice);
    // The way out is pointed at and not played, since it only puts the mate off.
    Advice advice = answered(say(is_last ? "lack.mate.check" : "lack.mate.slower-check"), move, voice);
    const Move reply = advice.shown.moves.front();
    advice.why.markup.add(Arrow{reply.from(), reply.to(), Arrow::Kind::danger});
    advice.shown.moves.clear();
    return advice;
}

} // namespace

Lack what_it_lacks(const Assessment& move, const Outlook& wanted, const Voice& voice) {
    if (move.answer.moves.empty())
        return {};
    const Idea* idea = wanted.main_idea();
    const auto half = idea != nullptr && idea->ply == 0 ? lack_of_trick(move, *idea, wanted, voice) : std::nullopt;
    if (move.before().is_capture(move.move())) {
        // A pawn picked up on the way is beside the point, if all that comes of it lies some moves off.
        const bool is_in_passing = gain_of(move.before(), move.move()) == 1 && !move.played.pays() &&
                                   exchange_gain(move.before(), move.move()) > 0 &&
                                   !move.after().is_capture(move.answer.moves.front());
        return half && is_in_passing ? *half : Lack{lack_of_capture(move, voice)};
    }
    if (const auto taken = dropped("lack.dropped", move, voice))
        return {*taken, half && half->has_the_idea};
    const Lack lack = half ? *half : Lack{plain_lack(move, wanted, voice)};
    // No reply is an answer to a move that wins something all the same.
    const bool wins_less = move.played.pays() && move.played.gain >= 2 && move.played.gain < wanted.gain;
    return wins_less && !lack.advice.shown.moves.empty() ? Lack{advice_of(say("lack.threatens-less"))} : lack;
}

Advice what_mate_lacks(const Assessment& move, const Outlook& wanted, const Voice& voice) {
    if (move.answer.moves.empty())
        return {};
    if (move.after().in_check())
        return lack_of_check(move, wanted, voice);
    if (const auto taken = dropped("lack.mate.dropped", move, voice))
        return *taken;
    if (wanted.own_moves() == 1)
        return advice_of(say("miss.mate-needs-check"));
    const bool needs_check = wanted.after(1).in_check();
    const Bitboard had =
        move.before().in_check() || needs_check ? Bitboard::all() : flights_in(move.before().after_pass());
    if (const Bitboard opened = flights_in(move.after()) - had; opened.any()) {
        Advice advice = advice_of(say("lack.mate.frees").with("squares", square_names(opened)));
        advice.why.markup.add(Mark::spot, opened);
        return advice;
    }
    // The search may find a long mate before it has seen a shorter one.
    if (is_won(move.played_score))
        return advice_of(say(move.played.own_moves() <= 3 ? "lack.mate.slower" : "lack.mate.longer")
                             .with("count", move.played.own_moves()));
    const Outlook threat = threat_in(move.after());
    const bool is_retaken =
        move.before().is_capture(move.move()) && move.answer.moves.front().to() == move.move().to();
    if ((threat.wins() && threat.own_moves() <= (needs_check ? 2 : 1)) || (needs_check && is_retaken))
        return answered(say(needs_check ? "lack.mate.no-check" : "lack.mate.defends"), move, voice);
    return advice_of(say(needs_check ? "lack.mate.gives-time" : "lack.mate.no-threat")
                         .with("side", side_name(move.after().turn())));
}

Phrase what_it_tried(const Assessment& move, const Outlook& wanted) {
    if (wanted.wins() && wanted.own_moves() == 1 && move.after().in_check())
        return say("miss.only-check");
    if (wanted.wins())
        return !move.after().in_check() && wanted.after(1).in_check() ? say("tried.no-check") : Phrase();
    const Idea* idea = wanted.main_idea();
    if (idea == nullptr || move.answer.moves.front().to() != move.move().to())
        return {};
    if (idea->kind == Idea::Kind::fork && new_targets(move).several())
        return say("tried.fork");
    return uncovers(move, *idea, wanted) ? say("tried.discovery") : Phrase();
}

} // namespace catur

#include "advice/guidance.hpp"

#include "advice/fault_words.hpp"
#include "advice/line_words.hpp"
#include "language/names.hpp"
#include "rules/legal_moves.hpp"
#include "search/motifs.hpp"

namespace catur {

namespace {

bool is_passed(const Board& board, Square pawn, Color side) {
    for (const Square guard : board.of(other(side), Role::pawn))
        if (std::abs(guard.file() - pawn.file()) <= 1 && guard.rank_for(side) > pawn.rank_for(side))
            return false;
    return true;
}

int distance_from_centre(Square square) {
    return std::max(std::abs(2 * square.file() - 7), std::abs(2 * square.rank() - 7));
}

/// The name of what a move that wins nothing is good for.
std::string_view purpose_of(const Position& position, Move move) {
    const Position after = position.after(move);
    const Board& board = after.board();
    const Color us = position.turn();
    const Role role = position.mover(move).role;
    const bool is_early = board.occupied().count() > 24;
    const bool is_minor = role == Role::knight || role == Role::bishop;
    if (position.in_check())
        return "way-out";
    if (move.is_castling())
        return "castles";
    if (position.is_capture(move))
        return "trades";
    if (is_minor && is_early && move.from().rank_for(us) == 0)
        return "develops";
    if (role == Role::pawn && is_passed(board, move.to(), us))
        return "runs";
    if (role == Role::pawn && is_early && (move.to().file() == 3 || move.to().file() == 4))
        return "centre-pawn";
    if (!after.in_check() && targets_of(board, move.to()).any())
        return "attacks";
    if (role == Role::rook && move.from().file() != move.to().file() && is_early &&
        (board.of(us, Role::pawn) & Bitboard::file(move.to().file())).empty())
        return "open-file";
    if (!board.of(other(us)).several() && legal_moves(after).size() < legal_moves(position.after_pass()).size())
        return "narrows";
    return distance_from_centre(move.to()) < distance_from_centre(move.from()) ? "centre" : "safe";
}

} // namespace

Explanation hint_of(Phrase text) {
    return {.tone = Tone::hint, .title = say("hint.title"), .text = std::move(text)};
}

Explanation hint_for(const Position& position, const Attempt& attempt, int rung) {
    // Naming the piece is no help where there is only one.
    const bool names_move = rung > 0 || !position.board().of(position.turn()).several();
    Phrase text = say(names_move ? "hint.move" : "hint.piece")
                      .with("piece", piece_on(position.board(), attempt.from))
                      .with("to", attempt.to.name());
    if (names_move && attempt.promotion)
        text = Phrase::sentences({text, say("hint.promotion").with("role", role_name(*attempt.promotion))});
    Explanation hint = hint_of(text);
    hint.markup.add(Mark::hint, attempt.from);
    if (names_move)
        hint.markup.add(Arrow{attempt.from, attempt.to, Arrow::Kind::hint});
    return hint;
}

std::optional<Explanation> hint_at_targets(const Outlook& line, const Voice& voice) {
    using enum Idea::Kind;
    const Board& board = line.start.board();
    const Idea* idea = line.main_idea();
    if (idea == nullptr)
        return std::nullopt;
    const Color us = line.start.turn();
    Bitboard squares;
    const char* key = "hint.targets";
    if (line.wins() || idea->kind == stop_mate) {
        squares = board.of(line.wins() ? other(us) : us, Role::king);
        key = line.wins() ? "hint.king" : key;
    } else {
        // A later trick has squares that are not yet filled, so of that only the piece that falls is shown.
        const std::size_t last = (line.moves.size() - 1) / 2 * 2;
        const Square fallen = line.moves[last].to();
        if (idea->ply == 0)
            squares = idea->kind == pin || idea->kind == skewer ? idea->targets | idea->beyond : idea->targets;
        if (line.pays() && !squares.several() && board.at(fallen) == line.after(last).board().at(fallen))
            squares |= fallen;
    }
    squares &= board.occupied();
    if (squares.empty())
        return std::nullopt;
    const Advice pointer = pointer_to(line, voice);
    Explanation hint =
        hint_of(Phrase::sentences({say(key).with("targets", voice.pieces(board, squares)), pointer.why.text}));
    hint.markup.add(Mark::spot, squares);
    return hint;
}

Phrase aim_of(const Outlook& line, const Voice& voice) {
    if (line.wins())
        return say(line.own_moves() == 1 ? "aim.wins" : "aim.starts-win");
    if (const Idea* idea = line.main_idea(); idea != nullptr && idea->kind == Idea::Kind::save_piece)
        return say(idea->targets.has(idea->piece) ? "aim.flees" : "aim.helps");
    if (const Idea* idea = line.main_idea(); idea != nullptr && idea->kind == Idea::Kind::stop_mate)
        return say("aim.stops-mate");
    if (line.pays() || line.main_idea() != nullptr)
        return pointer_to(line, voice).why.text;
    return say("aim", purpose_of(line.start, line.moves.front()));
}

Advice reason_for(const Outlook& line, const Voice& voice) {
    const Move move = line.moves.front();
    if (line.pays() || line.main_idea() != nullptr ||
        (line.end == Outlook::End::draw && line.start.board().lead(line.start.turn()) < 0))
        return why_it_works(line, voice);
    const Board after = board_after(line.start.board(), move);
    const bool loses = line.score < line.start.board().lead(line.start.turn()) - 1;
    return advice_of(say("purpose", loses ? "least-loss" : purpose_of(line.start, move))
                         .with("deed", deed_clause(line.start, move, voice))
                         .with("targets", voice.pieces(after, targets_of(after, move.to()))));
}

Advice explain_threat(const Outlook& threat, const Voice& voice) {
    Advice advice{{.tone = Tone::hint, .title = say("coach.threat.title")}};
    if (threat.moves.empty()) {
        advice.why.text = say("threat.none").with("side", side_name(other(threat.start.turn())));
        return advice;
    }
    Advice what = idea_clause(threat, voice);
    what.why.text = say("threat.is").with("side", side_name(threat.start.turn())).with("clause", what.why.text);
    const Move blow = threat.moves.front();
    what.why.markup.add(Arrow{blow.from(), blow.to(), Arrow::Kind::danger});
    if (const Idea* idea = threat.main_idea(); idea != nullptr && idea->ply == 0)
        what.why.markup.add(marks_of(*idea, Arrow::Kind::danger));
    advice.add(what);
    advice.add(outcome_words(threat, voice));
    return advice;
}

Advice survey(const Assessment& position, const Voice& voice) {
    const Move best = position.best.moves.front();
    Advice advice = advice_of(say(is_lost(position.best_score) ? "survey.lost"
                                  : position.best.pays()       ? "survey.best"
                                                               : "survey.good")
                                  .with("side", side_name(position.before().turn()))
                                  .with("move", move_name(position.before(), best)));
    if (!is_lost(position.best_score))
        advice.add(reason_for(position.best, voice));
    advice.why.markup.add(Arrow{best.from(), best.to(), Arrow::Kind::hint});
    if (position.threat.moves.empty())
        return advice;
    Advice threat = explain_threat(position.threat, voice);
    threat.why.title = {};
    const Phrase both = Phrase::paragraphs({threat.why.text, advice.why.text});
    advice.add(threat);
    advice.why.text = both;
    return advice;
}

} // namespace catur

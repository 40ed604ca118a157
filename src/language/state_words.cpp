#include "language/state_words.hpp"

#include "base/lists.hpp"
#include "language/names.hpp"
#include "rules/legal_moves.hpp"
#include "rules/ways_out.hpp"

namespace catur {
namespace {

Phrase ways_out_words(const Position& position) {
    constexpr std::size_t most_examples = 3;
    std::vector<Phrase> open;
    std::vector<Phrase> closed;
    for (const WayOut way : ways_out) {
        std::vector<Phrase> moves;
        for (const Move move : legal_moves(position)) {
            // In words, as notation comes late in the course. One promotion stands for all four.
            const Phrase words = way == WayOut::step ? square_name(move.to())
                                                     : say("check.move")
                                                           .with("role", role_name(position.mover(move).role))
                                                           .with("to", move.to().name());
            if (way_out(position, move) == way && !contains(moves, words))
                moves.push_back(words);
        }
        const bool has_more = moves.size() > most_examples;
        moves.resize(std::min(moves.size(), most_examples));
        if (moves.empty())
            closed.push_back(say("way", name(way)));
        else
            open.push_back(say(has_more ? "check.way.some" : "check.way")
                               .with("way", say("way", name(way)))
                               .with("moves", Phrase::one_of(moves)));
    }
    return say(closed.empty() ? "check.all-ways" : "check.some-ways")
        .with("side", side_name(position.turn()))
        .with("open", Phrase::one_of(open))
        .with("closed", Phrase::one_of(closed));
}

Phrase confinement_words(const Position& position) {
    const Confinement cage = confinement(position);
    std::vector<Phrase> parts;
    if (cage.filled.any())
        parts.push_back(
            say("cage.filled").with("squares", square_names(cage.filled)).with("count", cage.filled.count()));
    const Board& board = position.board();
    for (const Guard& guard : cage.guards) {
        const Bitboard friends = guard.squares & board.occupied();
        const char* key = friends == guard.squares ? "cage.protects" : "cage.guards-and-protects";
        parts.push_back(say(friends.empty() ? "cage.guard" : key)
                            .with("piece", piece_on(board, guard.piece))
                            .with("squares", square_names(guard.squares - friends))
                            .with("friends", pieces_on(board, friends)));
    }
    return Phrase::sentences(parts);
}

Phrase no_rescue_words(const Position& position) {
    const Board& board = position.board();
    if (!board.of(position.turn()).several())
        return {};
    if (position.checkers().several())
        return say("mate.double-check");

    const Square checker = position.checkers().first();
    const std::vector<Refusal> failed = failed_rescues(position);
    std::vector<Phrase> parts;
    Bitboard named;
    for (const Refusal& refusal : failed) {
        if (named.has(refusal.attempt.from))
            continue;
        named |= refusal.attempt.from;
        parts.push_back(say("mate.pinned")
                            .with("piece", piece_on(board, refusal.attempt.from))
                            .with("to", refusal.attempt.to.name())
                            .with("pinner", pieces_on(board, refusal.culprits)));
    }
    const bool has_gap = !board.of(Role::alfil).has(checker) &&
                         between(checker, board.of(position.turn(), Role::king).first()).any();
    const char* rest = has_gap ? "mate.no-capture-or-block" : "mate.no-capture";
    parts.push_back(say(failed.empty() ? rest : "mate.nothing-else").with("square", checker.name()));
    return Phrase::sentences(parts);
}

Phrase stuck_pieces_words(const Position& position) {
    const Board& board = position.board();
    std::vector<Phrase> parts;
    Bitboard blocked;
    for (const Square square : board.of(position.turn()) - board.of(Role::king)) {
        const auto refusal = nearest_refusal(position, square);
        if (refusal && refusal->reason >= Reason::pinned)
            parts.push_back(say("stalemate.pinned")
                                .with("piece", piece_on(board, square))
                                .with("pinner", pieces_on(board, refusal->culprits)));
        else
            blocked |= square;
    }
    if (blocked.count() > 2)
        parts.push_back(say("stalemate.many-blocked").with("squares", square_names(blocked)));
    else if (blocked.any())
        parts.push_back(
            say("stalemate.blocked").with("pieces", pieces_on(board, blocked)).with("count", blocked.count()));
    return Phrase::sentences(parts);
}

Phrase repetition_words(const char* key, const Game& game) {
    std::vector<Phrase> numbers;
    for (const int number : game.occurrences())
        numbers.push_back(Phrase::literal(std::to_string(number)));
    return say(key)
        .with("count", count_of(numbers))
        .with("numbers", Phrase::all_of(numbers))
        .with("side", side_name(game.position().turn()));
}

Phrase dead_words(const Position& position) {
    constexpr std::array causes{"bare-kings",   "lone-knight",         "bishops",
                                "locked-pawns", "locked-with-bishops", "forced"};
    const auto cause = static_cast<std::size_t>(why_dead(position).value_or(DeadPosition::bare_kings));
    const int bishops = position.board().of(Role::bishop).count();
    return Phrase::sentences({say("dead", causes[cause]).with("count", bishops), say("dead.so-drawn")});
}

} // namespace

Phrase checker_words(const Position& position) {
    return say("check.by")
        .with("pieces", pieces_on(position.board(), position.checkers()))
        .with("count", position.checkers().count());
}

Phrase state_words(const Game& game, State state) {
    const Position& position = game.position();
    const auto about = [&](const char* key) {
        return say(key)
            .with("color", color_name(position.turn()))
            .with("side", side_name(position.turn()))
            .with("winner", side_name(other(position.turn())));
    };
    switch (state) {
    case State::playing:
        return about(legal_moves(position).empty() ? "playing.stuck" : "playing.turn")
            .with("count", count_of(legal_moves(position)));
    case State::check: return Phrase::sentences({checker_words(position), ways_out_words(position)});
    case State::checkmate:
        return Phrase::sentences({checker_words(position), confinement_words(position), no_rescue_words(position)});
    case State::stalemate:
        return Phrase::sentences(
            {about("stalemate.no-check"), confinement_words(position), stuck_pieces_words(position),
             about(position.variant() == Variant::chess ? "stalemate.draw" : "stalemate.loss")});
    case State::dead_position: return dead_words(position);
    case State::fivefold: return repetition_words("draw.fivefold", game);
    case State::seventy_five_moves:
        return say("draw.seventy-five").with("count", position.setup().halfmove_clock / 2);
    case State::bare_king: return about("bared.loss");
    case State::both_bared: return say("bared.draw");
    }
    return {};
}

Phrase claim_words(const Game& game, Claim claim) {
    if (claim == Claim::threefold)
        return repetition_words("draw.threefold", game);
    return say("draw.fifty")
        .with("count", game.position().setup().halfmove_clock / 2)
        .with("side", side_name(game.position().turn()));
}

} // namespace catur

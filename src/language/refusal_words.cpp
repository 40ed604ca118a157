#include "language/refusal_words.hpp"

#include "base/dispatch.hpp"
#include "base/lists.hpp"
#include "language/names.hpp"
#include "rules/judge.hpp"
#include "rules/legal_moves.hpp"

namespace catur {
namespace {

std::string history_of(const Refusal& refusal) {
    return dispatch(
        refusal.history, [](std::monostate) { return ""; },
        [](RightLost lost) {
            constexpr std::array causes{".king-moved", ".rook-moved", ".rook-captured"};
            return causes[static_cast<std::size_t>(lost.cause)];
        },
        [](PawnArrival arrival) {
            constexpr std::array kinds{".too-late", ".before-capturer", ".single-step"};
            return kinds[static_cast<std::size_t>(arrival.kind)];
        });
}

std::string lost_right_wording(const Position& position, const Refusal& refusal) {
    const Castling castling = castling_toward(position.turn(), refusal.attempt.to);
    if (!std::holds_alternative<std::monostate>(refusal.history))
        return history_of(refusal);
    if (refusal.attempt.from != castling.king_from())
        return ".king-away";
    return position.board().of(castling.side, Role::rook).has(castling.rook_from()) ? "" : ".no-rook";
}

/// A wrong shape is often a special move entered the wrong way.
std::string shape_wording(const Position& position, const Attempt& attempt) {
    if (attempt.from == attempt.to)
        return ".same-square";
    for (const Move move : legal_moves(position))
        if (move.is_en_passant() && move.from() == attempt.from && move.victim() == attempt.to)
            return ".en-passant";
    const Castling castling = castling_toward(position.turn(), attempt.to);
    const bool is_along_home_rank =
        attempt.from == castling.king_from() && attempt.to.rank() == attempt.from.rank();
    return is_along_home_rank && position.setup().castling.has(castling) ? ".castling" : "";
}

/// The ending of the catalogue key, where one reason has several wordings.
std::string wording(const Position& position, const Refusal& refusal) {
    const Board& board = position.board();
    const Attempt& attempt = refusal.attempt;
    const bool shatranj = position.variant() == Variant::shatranj;
    switch (refusal.reason) {
    case Reason::castle_right_lost: return shatranj ? ".shatranj" : lost_right_wording(position, refusal);
    case Reason::en_passant_unavailable: return shatranj ? ".shatranj" : history_of(refusal);
    case Reason::pawn_double_step: return shatranj ? ".shatranj" : "";
    case Reason::wrong_shape: return shape_wording(position, attempt);
    case Reason::pawn_blocked:
        if (between(attempt.from, attempt.to).any())
            return ".double-step";
        return board.of(position.turn()).has(attempt.to) ? ".own" : "";
    case Reason::king_into_check:
        return any_of(refusal.culprits,
                      [&](Square culprit) { return between(culprit, attempt.to).has(attempt.from); })
                   ? ".same-line"
                   : "";
    case Reason::promotion_invalid:
        if (!judge(position, {attempt.from, attempt.to}))
            return shatranj ? ".shatranj" : "";
        return ".no-promotion";
    default: return "";
    }
}

/// Fills every slot that any wording may use.
Phrase filled(Phrase words, const Position& position, const Refusal& refusal) {
    const Board& board = position.board();
    const Attempt& attempt = refusal.attempt;
    const Castling castling = castling_toward(position.turn(), attempt.to);
    words = words.with("from", attempt.from.name())
                .with("to", attempt.to.name())
                .with("side", side_name(position.turn()))
                .with("culprits", pieces_on(board, refusal.culprits))
                .with("count", refusal.culprits.count())
                .with("corner", castling.rook_from().name())
                .with("crossed", castling.rook_to().name())
                .with("landing", castling.king_to().name())
                .with("beside", Square(attempt.to.file(), attempt.from.rank()).name());
    if (const auto piece = board.at(attempt.from))
        words = words.with("yours", your_piece_on(board, attempt.from))
                    .with("theirs", piece_on(board, attempt.from))
                    .with("shape", say(position.variant() == Variant::shatranj && piece->role == Role::pawn
                                           ? "shape.shatranj-pawn"
                                           : "shape." + std::string(name(piece->role))));
    if (const auto passed = position.setup().en_passant)
        words = words.with("passed", passed->name());
    if (const auto king = board.king(position.turn()))
        words = words.with("king", king->name());
    return dispatch(
        refusal.history, [&](std::monostate) { return words; },
        [&](auto event) { return words.with("number", event.move_number); });
}

/// Learners expect a pinned piece to attack nothing.
Phrase pinned_attacker_counts(const Position& position, const Refusal& refusal) {
    constexpr std::array about_attacks{Reason::castle_through_check, Reason::castle_into_check,
                                       Reason::king_takes_protected, Reason::king_into_check};
    const Bitboard pinned = refusal.culprits & position.board().pinned(other(position.turn()));
    if (pinned.empty() || !contains(about_attacks, refusal.reason))
        return {};
    return say("refusal.pinned-counts").with("role", role_name(position.board().piece_on(pinned.first()).role));
}

} // namespace

Phrase refusal_title(Reason reason) {
    return say("refused", name(reason));
}

Phrase refusal_words(const Position& position, const Refusal& refusal) {
    const Phrase words = say("refusal", std::string(name(refusal.reason)) + wording(position, refusal));
    return Phrase::sentences({filled(words, position, refusal), pinned_attacker_counts(position, refusal)});
}

std::string refusal_article(const Position& position, const Refusal& refusal) {
    if (position.variant() != Variant::chess || refusal.reason == Reason::no_piece)
        return {};
    const Role role = position.board().piece_on(refusal.attempt.from).role;
    constexpr std::array by_role{"3.7", "3.6", "3.2", "3.3", "3.4", "3.8", "", ""};
    switch (refusal.reason) {
    case Reason::not_your_turn: return "1.2";
    case Reason::castle_right_lost: return "3.8.2.1";
    case Reason::castle_blocked:
    case Reason::castle_in_check:
    case Reason::castle_through_check:
    case Reason::castle_into_check: return "3.8.2.2";
    case Reason::pawn_backward: return "3.7";
    case Reason::pawn_double_step: return "3.7.2";
    case Reason::wrong_shape: return by_role[index(role)];
    case Reason::path_blocked: return role == Role::pawn ? "3.7.2" : "3.5";
    case Reason::pawn_blocked: return "3.7.1";
    case Reason::own_piece: return "3.1";
    case Reason::en_passant_unavailable: return "3.7.3.2";
    case Reason::pawn_nothing_to_capture: return "3.7.3";
    case Reason::promotion_needed:
    case Reason::promotion_invalid: return "3.7.3.3";
    default: return "3.9.2";
    }
}

Phrase misreading_words(const Position& position, const Misreading& misreading) {
    std::vector<Phrase> candidates;
    candidates.reserve(misreading.candidates.size());
    for (const Move move : misreading.candidates)
        candidates.push_back(move_name(position, move));
    return say("misreading", name(misreading.kind))
        .with("text", misreading.text)
        .with("side", side_name(position.turn()))
        .with("role", role_name(misreading.role))
        .with("moves", Phrase::one_of(std::move(candidates)));
}

} // namespace catur

#include "rules/dead_position.hpp"

#include "base/lists.hpp"
#include "rules/legal_moves.hpp"

namespace catur {

namespace {

Bitboard pawn_cover(const Board& board, Color side) {
    Bitboard covered;
    for (const Square pawn : board.of(side, Role::pawn))
        covered |= pawn_attacks(side, pawn);
    return covered;
}

/// Everywhere the king could ever walk while no pawn moves.
Bitboard king_range(const Board& board, Color side) {
    const Bitboard open = ~(board.of(side, Role::pawn) | pawn_cover(board, other(side)));
    Bitboard range = board.of(side, Role::king);
    for (Bitboard frontier = range; frontier.any();) {
        Bitboard next;
        for (const Square square : frontier)
            next |= king_attacks(square) & open;
        frontier = next - range;
        range |= next;
    }
    return range;
}

Bitboard bishops_range(const Board& board, Color side) {
    Bitboard range = board.of(side, Role::bishop);
    for (Bitboard frontier = range; frontier.any();) {
        Bitboard next;
        for (const Square square : frontier)
            next |= bishop_attacks(square, board.of(Role::pawn)) - board.of(side, Role::pawn);
        frontier = next - range - board.of(Role::pawn);
        range |= next;
    }
    return range;
}

/// No pawn can ever move, capture or be captured, and no bishop can reach the other king.
bool is_locked(const Position& position) {
    const Board& board = position.board();
    if ((board.occupied() - board.of(Role::king) - board.of(Role::pawn) - board.of(Role::bishop)).any() ||
        board.of(Role::pawn).empty())
        return false;
    const auto is_blocked = [&](Color side) {
        return (board.of(side, Role::pawn).advanced(side) - board.of(Role::pawn)).empty();
    };
    const auto is_harmless = [&](Color side) {
        const Bitboard bishops = bishops_range(board, side);
        const Bitboard reached = pawn_cover(board, side) | king_range(board, side) | bishops;
        return (reached & board.of(other(side), Role::pawn)).empty() &&
               (bishops & (pawn_cover(board, other(side)) | king_range(board, other(side)))).empty();
    };
    return all_of(colors, is_blocked) && all_of(colors, is_harmless) &&
           !any_of(legal_moves(position), [](Move move) { return move.is_en_passant(); });
}

bool has_pieces_to_mate(const Board& board, Color side) {
    const Bitboard ours = board.of(side) - board.of(Role::king);
    const Bitboard theirs = board.of(other(side)) - board.of(Role::king);
    if (ours.empty())
        return false;
    if (ours == board.of(side, Role::knight) && !ours.several())
        return (theirs - board.of(Role::queen)).any(); // the king's own pieces must wall it in
    if (ours != board.of(side, Role::bishop))
        return true;
    const Bitboard bishops = board.of(Role::bishop);
    const bool on_both_colours =
        (bishops & Bitboard::light_squares()).any() && (bishops - Bitboard::light_squares()).any();
    return on_both_colours || (theirs & (board.of(Role::pawn) | board.of(Role::knight))).any();
}

/// Follows every line for a few plies. One that is still alive at their end answers yes, as nearly always the first
/// does.
bool could_mate_within_sight(const Position& position, Color side, int plies) {
    if (!has_pieces_to_mate(position.board(), side))
        return false;
    const MoveList moves = legal_moves(position);
    if (moves.empty())
        return position.in_check() && position.turn() != side;
    return !is_locked(position) && (plies == 0 || any_of(moves, [&](Move move) {
                                        return could_mate_within_sight(position.after(move), side, plies - 1);
                                    }));
}

bool is_chess(const Position& position) {
    return position.board().has_both_kings() && position.variant() == Variant::chess;
}

} // namespace

bool lacks_mating_material(const Position& position) {
    return is_chess(position) &&
           !any_of(colors, [&](Color side) { return has_pieces_to_mate(position.board(), side); });
}

bool could_mate(const Position& position, Color side) {
    constexpr int plies_followed = 6;
    return could_mate_within_sight(position, side, plies_followed);
}

std::optional<DeadPosition> why_dead(const Position& position) {
    if (!is_chess(position) || any_of(colors, [&](Color side) { return could_mate(position, side); }))
        return std::nullopt;
    const Board& board = position.board();
    if (is_locked(position))
        return board.of(Role::bishop).any() ? DeadPosition::locked_with_bishops : DeadPosition::locked_pawns;
    if (!lacks_mating_material(position))
        return legal_moves(position).empty() ? std::nullopt : std::optional(DeadPosition::forced);
    if (board.of(Role::bishop).any())
        return DeadPosition::bishops_of_one_colour;
    return board.of(Role::knight).any() ? DeadPosition::lone_knight : DeadPosition::bare_kings;
}

} // namespace catur

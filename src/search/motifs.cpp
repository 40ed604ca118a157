#include "search/motifs.hpp"

#include "rules/attacks.hpp"

namespace catur {
namespace {

int worth(Role role) {
    return role == Role::king ? 100 : points(role);
}

bool is_cashed_in(const Motif& motif, Move move, Move reply, Move capture) {
    const Square front = motif.targets.first();
    switch (motif.kind) {
    case Motif::Kind::fork: return capture.from() == move.to() && motif.targets.has(capture.to());
    case Motif::Kind::pin: return capture.to() == front || (reply.from() == front && capture.to() == motif.behind);
    case Motif::Kind::skewer:
        return reply.from() == front && capture.from() == move.to() && capture.to() == motif.behind;
    default:
        return capture.from() == move.to() || (capture.from() == motif.attacker && motif.targets.has(capture.to()));
    }
}

} // namespace

Bitboard targets_of(const Board& board, Square from) {
    const Piece piece = board.piece_on(from);
    Bitboard targets;
    for (const Square square : attacks(piece, from, board.occupied()) & board.of(other(piece.color)))
        if (const Role role = board.piece_on(square).role;
            role != Role::pawn &&
            (worth(role) > worth(piece.role) || board.attackers(square, other(piece.color)).empty()))
            targets |= square;
    return targets;
}

std::vector<Motif> lines_from(const Board& board, Square from) {
    const Piece piece = board.piece_on(from);
    const Bitboard theirs = board.of(other(piece.color));
    const Bitboard seen = attacks(piece, from, board.occupied());
    std::vector<Motif> lines;
    for (const Square front : seen& theirs) {
        for (const Square behind :
             (attacks(piece, from, board.occupied() - front) - seen) & (theirs - board.of(Role::pawn))) {
            const bool pins = worth(board.piece_on(behind).role) > worth(board.piece_on(front).role);
            lines.push_back({pins ? Motif::Kind::pin : Motif::Kind::skewer, from, front, behind});
        }
    }
    return lines;
}

std::vector<Motif> motifs_after(const Position& before, Move move) {
    const Board board = board_after(before.board(), move);
    std::vector<Motif> motifs;
    std::vector<Motif> lines;
    for (const Square from : board.of(before.turn())) {
        for (const Motif& line : lines_from(board, from))
            if ((line.targets & board.of(Role::pawn)).empty())
                lines.push_back(line);
        if (from == move.to() || move.is_castling())
            continue;
        const Bitboard seen_before = attacks(board.piece_on(from), from, before.board().occupied());
        if (const Bitboard uncovered = targets_of(board, from) - seen_before; uncovered.any())
            motifs.push_back({Motif::Kind::discovered_attack, from, uncovered});
    }
    if (const Bitboard targets = targets_of(board, move.to()); targets.several())
        motifs.push_back({Motif::Kind::fork, move.to(), targets});
    // A pin that was there already counts when the move attacks the pinned piece again.
    const Bitboard attacked = attacks(board.piece_on(move.to()), move.to(), board.occupied());
    for (const Motif& line : lines)
        if (line.attacker == move.to() || (line.kind == Motif::Kind::pin && (attacked & line.targets).any()))
            motifs.push_back(line);
    return motifs;
}

std::optional<Motif> motif_of(const Position& before, Move move, Move reply, Move capture) {
    for (const Motif& motif : motifs_after(before, move))
        if (is_cashed_in(motif, move, reply, capture))
            return motif;
    return std::nullopt;
}

} // namespace catur

#include "rules/position.hpp"

namespace catur {

Position Position::start() {
    return Position(Setup{.board = Board::start(), .castling = CastlingRights::all()});
}

Result<Position, std::vector<SetupFault>> Position::from(Setup setup) {
    if (auto faults = faults_of(setup); !faults.empty())
        return faults;
    const ImpossibleRights impossible = impossible_rights(setup);
    for (const Castling castling : impossible.castling)
        setup.castling.revoke(castling);
    if (impossible.en_passant)
        setup.en_passant.reset();
    return Position(setup);
}

namespace {

void play_on(Board& board, Move move) {
    const Piece piece = board.piece_on(move.from());
    if (board.occupied().has(move.victim()))
        board.remove(move.victim());
    board.toggle(move.from(), piece);
    board.toggle(move.to(), {piece.color, move.promotion().value_or(piece.role)});
    if (move.is_castling()) {
        const Castling castling = castling_toward(piece.color, move.to());
        board.remove(castling.rook_from());
        board.put(castling.rook_to(), {piece.color, Role::rook});
    }
}

} // namespace

Board board_after(Board board, Move move) {
    play_on(board, move);
    return board;
}

Position Position::after(Move move) const {
    Position next = after_pass();
    Setup& setup = next.setup_;
    play_on(setup.board, move);

    const bool pawn_moves = board().of(Role::pawn).has(move.from());
    setup.halfmove_clock = pawn_moves || is_capture(move) ? 0 : setup_.halfmove_clock + 1;
    if (pawn_moves && move.to().rank() - move.from().rank() == 2 * forward(turn()))
        setup.en_passant = Square(move.from().file(), move.from().rank() + forward(turn()));
    constexpr Bitboard castling_homes =
        (Bitboard::rank(0) | Bitboard::rank(7)) & (Bitboard::file(0) | Bitboard::file(4) | Bitboard::file(7));
    if (const Bitboard touched = (Bitboard(move.from()) | move.to()) & castling_homes; touched.any()) {
        for (const Color side : colors)
            for (const Wing wing : wings)
                if (const Castling right{side, wing};
                    touched.has(right.king_from()) || touched.has(right.rook_from()))
                    setup.castling.revoke(right);
    }
    return next;
}

Position Position::after_pass() const {
    Position next = *this;
    next.setup_.turn = other(turn());
    next.setup_.en_passant.reset();
    if (turn() == Color::black)
        ++next.setup_.move_number;
    return next;
}

} // namespace catur

#include "rules/board.hpp"

namespace catur {

Board Board::start() {
    constexpr std::array back_rank{Role::rook, Role::knight, Role::bishop, Role::queen,
                                   Role::king, Role::bishop, Role::knight, Role::rook};
    Board board;
    for (const Color side : colors) {
        int file = 0;
        for (const Role role : back_rank) {
            board.put({file, home_rank(side)}, {side, role});
            board.put({file++, home_rank(side) + forward(side)}, {side, Role::pawn});
        }
    }
    return board;
}

Bitboard Board::attacked_by(Color side) const {
    Bitboard attacked;
    for (const Square from : of(side))
        attacked |= attacks(piece_on(from), from, occupied());
    return attacked;
}

int Board::material(Color side) const {
    int total = 0;
    for (const Role role : roles)
        total += points(role) * of(side, role).count();
    return total;
}

std::uint64_t Board::hash() const {
    std::uint64_t hash = of(Color::white).bits();
    for (const Bitboard squares : by_role_) {
        hash = (hash ^ hash >> 29) * 0x9E3779B97F4A7C15ULL;
        hash += squares.bits();
    }
    return hash ^ hash >> 32;
}

} // namespace catur

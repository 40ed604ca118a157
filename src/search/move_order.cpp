#include "search/move_order.hpp"

namespace catur {

CheckFinder::CheckFinder(const Position& position)
    : position_(position), king_(position.board().king(other(position.turn()))) {
    if (!king_)
        return;
    const Board& board = position.board();
    for (const Role role : roles)
        if (role != Role::king && (board.of(position.turn(), role).any()))
            checking_squares_[index(role)] = attacks({other(position.turn()), role}, *king_, board.occupied());
    const Bitboard snipers = board.of(position.turn()) &
                             ((diagonals_through(*king_) & (board.of(Role::bishop) | board.of(Role::queen))) |
                              (straights_through(*king_) & (board.of(Role::rook) | board.of(Role::queen))));
    for (const Square sniper : snipers)
        if (const Bitboard blockers = between(*king_, sniper) & board.occupied(); !blockers.several())
            screens_ |= blockers;
}

bool CheckFinder::checks(Move move, Role role) const {
    if (!king_)
        return false;
    if (screens_.has(move.from()) || move.promotion() || move.is_castling() || move.is_en_passant())
        return board_after(position_.board(), move).checkers(other(position_.turn())).any();
    return checking_squares_[index(role)].has(move.to());
}

int exchange_gain(const Position& position, Move capture) {
    constexpr std::array cheapest_first{Role::pawn,   Role::alfil, Role::ferz,  Role::knight,
                                        Role::bishop, Role::rook,  Role::queen, Role::king};
    constexpr int king_points = 100;
    const auto worth = [](Role role) { return role == Role::king ? king_points : points(role); };
    const Board& board = position.board();
    std::array<int, 16> gains{gain_of(position, capture)};
    Bitboard left = board.occupied() - capture.from();
    int at_stake = worth(capture.promotion().value_or(position.mover(capture).role));
    std::size_t count = 1;
    for (Color side = other(position.turn()); count < gains.size(); side = other(side)) {
        const Bitboard takers = board.attackers(capture.to(), side, left) & left;
        if (takers.empty())
            break;
        const Role role = *std::find_if(cheapest_first.begin(), cheapest_first.end(),
                                        [&](Role each) { return (takers & board.of(each)).any(); });
        gains[count] = at_stake - gains[count - 1];
        ++count;
        at_stake = worth(role);
        left -= (takers & board.of(role)).first();
    }
    for (; count > 1; --count)
        gains[count - 2] = std::min(gains[count - 2], -gains[count - 1]);
    return gains[0];
}

} // namespace catur

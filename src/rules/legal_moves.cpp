#include "rules/legal_moves.hpp"

namespace catur {
namespace {

/// Takes the generator's moves into a list.
class Lister {
public:
    explicit Lister(MoveList& moves) : moves_(moves) {}

    void take(Move move) { moves_.add(move); }

    void take(Square from, Bitboard reach) {
        for (const Square to : reach)
            moves_.add({from, to});
    }

    template <class Reach>
    void take_pawns(Bitboard pawns, Reach reach) {
        for (const Square from : pawns)
            take(from, reach(from).all());
    }

private:
    MoveList& moves_;
};

/// Takes them when only their number is wanted.
struct Counter {
    int moves = 0;

    void take(Move /*move*/) { ++moves; }
    void take(Square /*from*/, Bitboard reach) { moves += reach.count(); }

    template <class Reach>
    void take_pawns(Bitboard pawns, Reach reach) {
        const auto [ahead, left, right] = reach(pawns);
        moves += (ahead | left).count() + right.count();
    }
};

/// Where some pawns can go. No two of them share a square within one of these, and none takes where one can step.
struct PawnReach {
    Bitboard ahead, left, right;

    Bitboard all() const { return ahead | left | right; }
};

/// The side is fixed at compile time, which takes most branches out of the pawns' moves.
template <Color us, class Taker>
class Generator {
public:
    Generator(const Position& position, Taker& taker)
        : position_(position), board_(position.board()), king_(board_.king(us)), checkers_(board_.checkers(us)),
          pinned_(board_.pinned(us)), taker_(taker) {}

    void add_all() {
        if (king_)
            add_king_moves(*king_);
        if (checkers_.several())
            return;
        Bitboard targets = ~board_.of(us);
        if (king_ && checkers_.any())
            targets &= between(*king_, checkers_.first()) | checkers_;
        add_pawn_moves(targets);
        add_en_passant();
        add_piece_moves<Role::knight, Role::bishop, Role::rook, Role::queen, Role::ferz, Role::alfil>(targets);
    }

private:
    Bitboard pin_line(Square from) const {
        return king_ && pinned_.has(from) ? line_through(*king_, from) : Bitboard::all();
    }

    /// The king does not count as a blocker: it cannot hide from a rook behind itself.
    bool is_safe(Square square) const {
        return board_.attackers(square, other(us), board_.occupied() - board_.of(us, Role::king)).empty();
    }

    void add_king_moves(Square king) {
        Bitboard steps;
        for (const Square to : king_attacks(king) - board_.of(us))
            if (is_safe(to))
                steps |= to;
        taker_.take(king, steps);
        for (const Wing wing : wings) {
            const Castling castling{us, wing};
            if (position_.setup().castling.has(castling) && checkers_.empty() && steps.has(castling.rook_to()) &&
                (castling.must_be_empty() & board_.occupied()).empty() && is_safe(castling.king_to()))
                taker_.take({king, castling.king_to(), Move::Kind::castling});
        }
    }

    template <Role role, Role... rest>
    void add_piece_moves(Bitboard targets) {
        for (const Square from : board_.of(us, role))
            taker_.take(from, attacks({us, role}, from, board_.occupied()) & targets & pin_line(from));
        if constexpr (sizeof...(rest) > 0)
            add_piece_moves<rest...>(targets);
    }

    PawnReach reach_of(Bitboard pawns, Bitboard targets) const {
        const Bitboard empty = ~board_.occupied();
        const Bitboard front = pawns.advanced(us);
        Bitboard ahead = front & empty;
        if (position_.variant() == Variant::chess)
            ahead |= (ahead & Bitboard::rank(home_rank(us) + 2 * forward(us))).advanced(us) & empty;
        const Bitboard prey = board_.of(other(us)) & targets;
        return {ahead & targets, front.leftward() & prey, front.rightward() & prey};
    }

    void add_pawn_moves(Bitboard targets) {
        const Bitboard pawns = board_.of(us, Role::pawn);
        const Bitboard promoting = pawns & Bitboard::rank(home_rank(other(us)) - forward(us));
        if ((promoting | (pawns & pinned_)).empty())
            return taker_.take_pawns(pawns, [&](Bitboard some) { return reach_of(some, targets); });
        for (const Square from : pawns) {
            const Bitboard reach = reach_of(from, targets & pin_line(from)).all();
            if (!promoting.has(from))
                taker_.take(from, reach);
            else
                for (const Square to : reach)
                    for (const Role role : promotion_roles(position_.variant()))
                        taker_.take({from, to, role});
        }
    }

    /// Two pawns leave their squares at once, which pin lines do not cover; it is rare enough to just try.
    void add_en_passant() {
        const auto passed = position_.setup().en_passant;
        if (!passed)
            return;
        for (const Square from : pawn_attacks(other(us), *passed) & board_.of(us, Role::pawn))
            if (const Move move(from, *passed, Move::Kind::en_passant);
                board_after(board_, move).checkers(us).empty())
                taker_.take(move);
    }

    const Position& position_;
    const Board& board_;
    std::optional<Square> king_;
    Bitboard checkers_;
    Bitboard pinned_;
    Taker& taker_;
};

template <class Taker>
Taker generate(const Position& position, Taker taker) {
    if (position.turn() == Color::white)
        Generator<Color::white, Taker>(position, taker).add_all();
    else
        Generator<Color::black, Taker>(position, taker).add_all();
    return taker;
}

int count_legal_moves(const Position& position) {
    return generate(position, Counter()).moves;
}

} // namespace

MoveList legal_moves(const Position& position) {
    MoveList moves;
    generate(position, Lister(moves));
    return moves;
}

Bitboard destinations(const Position& position, Square from) {
    Bitboard squares;
    for (const Move move : legal_moves(position))
        if (move.from() == from)
            squares |= move.to();
    return squares;
}

bool is_checkmate(const Position& position) {
    return position.in_check() && count_legal_moves(position) == 0;
}

bool is_stalemate(const Position& position) {
    return position.board().king(position.turn()) && !position.in_check() && count_legal_moves(position) == 0;
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth == 0)
        return 1;
    if (depth == 1)
        return count_legal_moves(position);
    std::uint64_t paths = 0;
    for (const Move move : legal_moves(position))
        paths += perft(position.after(move), depth - 1);
    return paths;
}

} // namespace catur

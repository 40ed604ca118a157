#include "rules/attacks.hpp"

namespace catur {
namespace {

constexpr Bitboard step(Square from, int files, int ranks) {
    const auto to = Square::at(from.file() + files, from.rank() + ranks);
    return to ? Bitboard(*to) : Bitboard();
}

/// A leap of `a` by `b` squares, in every direction.
constexpr Bitboard leaps(Square from, int a, int b) {
    Bitboard reached;
    for (const int across : {-1, 1})
        for (const int up : {-1, 1})
            reached |= step(from, across * a, up * b) | step(from, across * b, up * a);
    return reached;
}

constexpr Bitboard line(Square from, int files, int ranks) {
    Bitboard reached;
    for (int distance = -7; distance <= 7; ++distance)
        reached |= step(from, files * distance, ranks * distance);
    return reached - from;
}

constexpr std::uint8_t along_rank(int file, unsigned occupied) {
    unsigned reached = 0;
    for (const int direction : {-1, 1}) {
        for (int to = file + direction; to >= 0 && to < 8; to += direction) {
            reached |= 1U << to;
            if ((occupied >> to & 1U) != 0)
                break;
        }
    }
    return static_cast<std::uint8_t>(reached);
}

constexpr AttackTables make_tables() {
    AttackTables tables{};
    for (const Square from : Bitboard::all()) {
        const std::size_t at = from.index();
        for (const Color side : colors)
            tables.pawn[index(side)][at] = step(from, -1, forward(side)) | step(from, 1, forward(side));
        tables.knight[at] = leaps(from, 1, 2);
        tables.king[at] = leaps(from, 0, 1) | leaps(from, 1, 1);
        tables.ferz[at] = leaps(from, 1, 1);
        tables.alfil[at] = leaps(from, 2, 2);
        tables.file[at] = line(from, 0, 1);
        tables.diagonal[at] = line(from, 1, 1);
        tables.antidiagonal[at] = line(from, 1, -1);
        tables.straights[at] = tables.file[at] | line(from, 1, 0);
        tables.diagonals[at] = tables.diagonal[at] | tables.antidiagonal[at];
        for (const Square next : tables.king[at]) {
            Bitboard passed;
            for (Bitboard to = next; to.any();
                 to = step(to.first(), next.file() - from.file(), next.rank() - from.rank())) {
                tables.between[at][to.first().index()] = passed;
                passed |= to;
            }
        }
    }
    for (unsigned file = 0; file < 8; ++file)
        for (unsigned inner = 0; inner < 64; ++inner)
            tables.along_rank[file][inner] = along_rank(static_cast<int>(file), inner << 1);
    return tables;
}

} // namespace

constinit const AttackTables attack_tables = make_tables();

Bitboard line_through(Square a, Square b) {
    const AttackTables& tables = attack_tables;
    for (const Bitboard line : {Bitboard::rank(a.rank()) - a, tables.file[a.index()], tables.diagonal[a.index()],
                                tables.antidiagonal[a.index()]})
        if (line.has(b))
            return line | a;
    return {};
}

} // namespace catur

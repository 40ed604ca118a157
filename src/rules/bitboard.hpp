#pragma once

#include "rules/square.hpp"

#include <bit>
#include <iterator>

namespace catur {

/// A set of squares.
class Bitboard {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Square;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Square;

        constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
        constexpr Square operator*() const { return Square::from_index(std::countr_zero(rest_)); }
        constexpr Iterator& operator++() {
            rest_ &= rest_ - 1;
            return *this;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        std::uint64_t rest_;
    };

    constexpr Bitboard() = default;
    constexpr explicit Bitboard(std::uint64_t bits) : bits_(bits) {}
    /// Implicit, because a square is a set of one: `occupied ^ from ^ to`.
    constexpr Bitboard(Square square) : bits_(std::uint64_t{1} << square.index()) {}

    static constexpr Bitboard all() { return ~Bitboard(); }
    static constexpr Bitboard file(int file) { return Bitboard(0x0101010101010101ULL << file); }
    static constexpr Bitboard rank(int rank) { return Bitboard(0xFFULL << (8 * rank)); }
    static constexpr Bitboard light_squares() { return Bitboard(0x55AA55AA55AA55AAULL); }

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool any() const { return bits_ != 0; }
    constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
    /// Spelt out, because for the oldest processors, which schools have, std::popcount is a slow call.
    constexpr int count() const {
        const std::uint64_t pairs = bits_ - (bits_ >> 1 & 0x5555555555555555);
        const std::uint64_t fours = (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333);
        return static_cast<int>(((fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
    }

    constexpr bool has(Square square) const { return (*this & square).any(); }
    /// The lowest square. The set must not be empty.
    constexpr Square first() const { return *begin(); }

    /// Every square moved one rank forward for `side`.
    constexpr Bitboard advanced(Color side) const {
        return Bitboard(side == Color::white ? bits_ << 8 : bits_ >> 8);
    }

    /// Every square moved one file toward a, or toward h.
    constexpr Bitboard leftward() const { return Bitboard((*this - file(0)).bits_ >> 1); }
    constexpr Bitboard rightward() const { return Bitboard((*this - file(7)).bits_ << 1); }

    constexpr Iterator begin() const { return Iterator(bits_); }
    static constexpr Iterator end() { return Iterator(0); }

    constexpr Bitboard operator~() const { return Bitboard(~bits_); }
    friend constexpr Bitboard operator&(Bitboard a, Bitboard b) { return Bitboard(a.bits_ & b.bits_); }
    friend constexpr Bitboard operator|(Bitboard a, Bitboard b) { return Bitboard(a.bits_ | b.bits_); }
    friend constexpr Bitboard operator^(Bitboard a, Bitboard b) { return Bitboard(a.bits_ ^ b.bits_); }
    /// The squares of `a` that are not in `b`.
    friend constexpr Bitboard operator-(Bitboard a, Bitboard b) { return a & ~b; }
    constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
    constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
    constexpr Bitboard& operator-=(Bitboard other) { return *this = *this - other; }
    friend constexpr bool operator==(Bitboard, Bitboard) = default;

private:
    std::uint64_t bits_ = 0;
};

} // namespace catur

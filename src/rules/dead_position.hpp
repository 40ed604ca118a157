#pragma once

#include "rules/position.hpp"

namespace catur {

// Whether a mate can still happen, however badly anybody plays (FIDE 5.2.2, 5.1.2 and 6.9). These never say that it
// cannot where it can. A rare dead position, such as a wall with knights shut in behind it, passes as living.

enum class DeadPosition : std::uint8_t {
    bare_kings,
    lone_knight,
    bishops_of_one_colour,
    locked_pawns,
    locked_with_bishops,
    forced, ///< every way of playing the next few moves leads to one of the above, or to stalemate
};

/// By the pieces alone, which is quick.
bool lacks_mating_material(const Position& position);

std::optional<DeadPosition> why_dead(const Position& position);

/// Whether `side` could still be the one to mate.
bool could_mate(const Position& position, Color side);

} // namespace catur

#pragma once

#include <variant>

namespace catur {

inline constexpr int weakest_level = 1;
inline constexpr int strongest_level = 5;

namespace play {

struct Resign {};
struct OfferDraw {};
struct ClaimDraw {};
struct ShowThreat {};
struct ToggleCoach {};
/// Between a coach that stops only big mistakes and one that says all it has to say.
struct ToggleBigMistakes {};
/// Lets the computer think for a slice of time.
struct Think {};
/// The front end's own time, in seconds from any beginning.
struct Tick {
    double now = 0;
    bool is_unbroken = false; ///< the game has been on show all the while, however long ago the last tick was
};

} // namespace play

using MatchCommand = std::variant<play::Resign, play::OfferDraw, play::ClaimDraw, play::ShowThreat,
                                  play::ToggleCoach, play::ToggleBigMistakes, play::Think, play::Tick>;

} // namespace catur

#pragma once

#include "scene/scene.hpp"

#include <cstdint>

namespace catur {

/// A short sound that goes with something on the board.
enum class Cue : std::uint8_t { move, capture, check, refusal, success };

inline constexpr std::size_t cue_count = 5;
inline constexpr int cue_sample_rate = 22050;

std::optional<Cue> cue_for(Scene::Event event);

/// One channel of 16 bits. They are worked out here, so there are no sound files.
std::vector<std::int16_t> samples_of(Cue cue);

} // namespace catur

#include "ui/toolkit/cue.hpp"

#include <cmath>
#include <numbers>

namespace catur {
namespace {

/// A tone that is struck and dies away.
struct Note {
    float start; ///< in seconds
    float hertz;
    float length; ///< by which it has faded to a hundredth
    float loudness;
};

std::vector<Note> notes_of(Cue cue) {
    switch (cue) {
    case Cue::move: return {{0, 290, 0.07F, 0.16F}, {0, 730, 0.03F, 0.06F}};
    case Cue::capture: return {{0, 410, 0.05F, 0.13F}, {0, 1130, 0.02F, 0.06F}, {0.05F, 230, 0.09F, 0.18F}};
    case Cue::check: return {{0, 290, 0.06F, 0.12F}, {0.04F, 880, 0.22F, 0.09F}};
    case Cue::refusal: return {{0, 247, 0.16F, 0.12F}, {0.11F, 196, 0.22F, 0.12F}};
    default: return {{0, 523, 0.22F, 0.08F}, {0.09F, 659, 0.22F, 0.08F}, {0.18F, 784, 0.3F, 0.09F}};
    }
}

} // namespace

std::optional<Cue> cue_for(Scene::Event event) {
    switch (event) {
    case Scene::Event::move: return Cue::move;
    case Scene::Event::capture: return Cue::capture;
    case Scene::Event::check: return Cue::check;
    case Scene::Event::mistake: return Cue::refusal;
    case Scene::Event::success: return Cue::success;
    default: return std::nullopt;
    }
}

std::vector<std::int16_t> samples_of(Cue cue) {
    constexpr float attack = 0.002F; // a sudden start would click
    const std::vector<Note> notes = notes_of(cue);
    float length = 0;
    for (const Note& note : notes)
        length = std::max(length, note.start + note.length);
    std::vector<std::int16_t> samples(static_cast<std::size_t>(length * cue_sample_rate));
    for (std::size_t at = 0; at < samples.size(); ++at) {
        float level = 0;
        for (const Note& note : notes)
            if (const float age = static_cast<float>(at) / cue_sample_rate - note.start; age > 0)
                level += note.loudness * std::min(age / attack, 1.0F) * std::pow(0.01F, age / note.length) *
                         std::sin(2 * std::numbers::pi_v<float> * note.hertz * age);
        samples[at] = static_cast<std::int16_t>(level * 32767);
    }
    return samples;
}

} // namespace catur

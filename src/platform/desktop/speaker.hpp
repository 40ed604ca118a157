#pragma once

#include "ui/toolkit/cue.hpp"

#include <memory>

namespace catur {

/// Plays cues. Nothing is loaded or opened before the first one, and with no audio device it is simply silent.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(Cue cue);
    /// An open device goes on mixing silence, so it should be told to rest once the cue has died away.
    bool is_awake() const { return is_awake_; }
    void rest();

private:
    class Device;

    std::unique_ptr<Device> device_;
    bool is_awake_ = false;
};

} // namespace catur

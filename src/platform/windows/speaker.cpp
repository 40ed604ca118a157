#include "platform/desktop/speaker.hpp"

#include <windows.h>

#include <array>
#include <string>

namespace catur {

namespace {

std::string wave_file(const std::vector<std::int16_t>& samples) {
    const auto number = [](std::size_t value, std::size_t bytes) {
        return std::string(reinterpret_cast<const char*>(&value), bytes); // Windows is little-endian
    };
    const std::size_t size = 2 * samples.size();
    return "RIFF" + number(36 + size, 4) + "WAVEfmt " + number(16, 4) + number(WAVE_FORMAT_PCM, 2) + number(1, 2) +
           number(cue_sample_rate, 4) + number(2 * cue_sample_rate, 4) + number(2, 2) + number(16, 2) + "data" +
           number(size, 4) + std::string(reinterpret_cast<const char*>(samples.data()), size);
}

} // namespace

/// Windows plays from our memory, so each file stays for as long as it might be sounding.
class Speaker::Device {
public:
    Device() {
        for (std::size_t cue = 0; cue < cue_count; ++cue)
            files_[cue] = wave_file(samples_of(static_cast<Cue>(cue)));
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() { PlaySoundA(nullptr, nullptr, 0); }

    void play(Cue cue) const {
        PlaySoundA(files_[static_cast<std::size_t>(cue)].data(), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
    }

private:
    std::array<std::string, cue_count> files_;
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::play(Cue cue) {
    if (!device_)
        device_ = std::make_unique<Device>();
    device_->play(cue);
}

// Windows closes the device by itself.
void Speaker::rest() {}

} // namespace catur

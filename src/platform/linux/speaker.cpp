#include "platform/desktop/speaker.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <utility>

namespace catur {

namespace {

/// While it lives, standard error goes nowhere. With no sound card ALSA prints a screenful, and that is no error.
class Hush {
public:
    Hush() {
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;
    ~Hush() {
        dup2(kept_, STDERR_FILENO);
        close(kept_);
    }

private:
    int kept_ = dup(STDERR_FILENO);
};

} // namespace

/// OpenAL, loaded by name: linking it would slow every start, and stop Catur where it is not installed.
class Speaker::Device {
public:
    Device() {
        const Hush hush;
        library_ = dlopen("libopenal.so.1", RTLD_LAZY | RTLD_LOCAL);
        if (library_ == nullptr)
            return;
        device_ = find<LPALCOPENDEVICE>("alcOpenDevice")(nullptr);
        if (device_ == nullptr)
            return;
        context_ = find<LPALCCREATECONTEXT>("alcCreateContext")(device_, nullptr);
        if (context_ == nullptr)
            return;
        find<LPALCMAKECONTEXTCURRENT>("alcMakeContextCurrent")(context_);
        find<LPALGENSOURCES>("alGenSources")(1, &source_);
        find<LPALGENBUFFERS>("alGenBuffers")(cue_count, buffers_.data());
        for (std::size_t cue = 0; cue < cue_count; ++cue) {
            const std::vector<std::int16_t> samples = samples_of(static_cast<Cue>(cue));
            find<LPALBUFFERDATA>("alBufferData")(buffers_[cue], AL_FORMAT_MONO16, samples.data(),
                                                 static_cast<ALsizei>(samples.size() * 2), cue_sample_rate);
        }
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    ~Device() {
        if (context_ != nullptr) {
            find<LPALCMAKECONTEXTCURRENT>("alcMakeContextCurrent")(nullptr);
            find<LPALCDESTROYCONTEXT>("alcDestroyContext")(context_);
        }
        if (device_ != nullptr)
            find<LPALCCLOSEDEVICE>("alcCloseDevice")(device_);
    }

    bool play(Cue cue) const {
        if (context_ == nullptr)
            return false;
        call_extension("alcDeviceResumeSOFT");
        find<LPALSOURCESTOP>("alSourceStop")(source_);
        find<LPALSOURCEI>("alSourcei")(source_, AL_BUFFER,
                                       static_cast<ALint>(buffers_[static_cast<std::size_t>(cue)]));
        find<LPALSOURCEPLAY>("alSourcePlay")(source_);
        return true;
    }

    void call_extension(const char* name) const {
        if (void* function = find<LPALCGETPROCADDRESS>("alcGetProcAddress")(device_, name))
            reinterpret_cast<LPALCDEVICEPAUSESOFT>(function)(device_);
    }

private:
    template <class Function>
    Function find(const char* name) const {
        return reinterpret_cast<Function>(dlsym(library_, name));
    }

    void* library_ = nullptr;
    ALCdevice* device_ = nullptr;
    ALCcontext* context_ = nullptr;
    ALuint source_ = 0;
    std::array<ALuint, cue_count> buffers_{};
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::play(Cue cue) {
    if (!device_)
        device_ = std::make_unique<Device>();
    is_awake_ = device_->play(cue);
}

void Speaker::rest() {
    if (std::exchange(is_awake_, false))
        device_->call_extension("alcDevicePauseSOFT");
}

} // namespace catur

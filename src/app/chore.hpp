#pragma once

#include "base/phrase.hpp"

namespace catur {

struct Outcome;

/// Long work, done a slice at a time between frames, so that the window stays alive without threads.
class Chore {
public:
    Chore() = default;
    Chore(const Chore&) = delete;
    Chore& operator=(const Chore&) = delete;
    virtual ~Chore() = default;

    virtual Phrase words() const = 0;
    /// From 0 to 1.
    virtual float share() const = 0;
    /// False once there is no more to do.
    virtual bool advance() = 0;
    /// Called once, at the end or on cancelling.
    virtual Outcome finish(bool was_cancelled) = 0;
};

} // namespace catur

#pragma once

#include "store/store.hpp"

namespace catur {

/// Says when the store tries its file again, and when it is backed up. Times are the front end's, in seconds.
class Safekeeping {
public:
    /// A browser loses all of its storage or none, so backups there would only take room.
    Safekeeping(Store& store, bool makes_backups) : store_(store), makes_backups_(makes_backups) {}

    void tick(double now);
    /// When tick() next has something to do.
    std::optional<double> wake_at() const;

    /// Waits a little for the file, since there will be no other chance.
    void try_a_last_time();
    /// Makes the backup that is due, all at once.
    void close();

private:
    Store& store_;
    bool makes_backups_;
    double retry_at_ = 0;
    std::optional<double> backup_at_;
};

} // namespace catur

#include "app/safekeeping.hpp"

namespace catur {

namespace {

constexpr double between_retries = 2;
constexpr double before_first_backup = 60;
constexpr std::chrono::seconds between_backups = std::chrono::minutes(10);

/// A large file would hold up every quit, so it keeps to the same pace as while Catur runs.
bool can_backup_wait(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    constexpr std::uintmax_t large = std::uintmax_t{16} * 1024 * 1024;
    const std::vector<fs::path> backups = backups_in(folder);
    std::error_code ignored;
    return !backups.empty() && fs::file_size(backups.front(), ignored) > large &&
           std::chrono::abs(fs::file_time_type::clock::now() - fs::last_write_time(backups.front(), ignored)) <
               between_backups;
}

} // namespace

void Safekeeping::tick(double now) {
    if (store_.is_in_trouble() && now >= retry_at_) {
        store_.retry();
        retry_at_ = now + between_retries;
    }
    if (!backup_at_)
        backup_at_ = now + before_first_backup;
    if (makes_backups_ && now >= *backup_at_ && store_.needs_backup()) {
        store_.start_backup();
        backup_at_ = now + static_cast<double>(between_backups.count());
    }
}

std::optional<double> Safekeeping::wake_at() const {
    if (store_.is_in_trouble())
        return retry_at_;
    return makes_backups_ && store_.needs_backup() ? backup_at_ : std::nullopt;
}

void Safekeeping::try_a_last_time() {
    store_.retry(std::chrono::seconds(1));
}

void Safekeeping::close() {
    if (makes_backups_ && !can_backup_wait(store_.folder()))
        store_.start_backup();
    while (store_.is_backing_up())
        store_.advance_backup();
}

} // namespace catur

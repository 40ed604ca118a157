#pragma once

#include "app/library/course.hpp"
#include "play/game_rules.hpp"
#include "store/store.hpp"

namespace catur {

/// A lesson file of the user's, as it was when last read.
struct OwnLesson {
    std::filesystem::path path;
    bool is_in_folder = true; ///< otherwise it was opened from somewhere else
    bool is_read = false;
    Phrase title;
    SharedLesson lesson; ///< null if it has problems
    SharedRules game;    ///< if it is a mini-game; the lesson then presents its rules
    std::vector<FileProblem> problems;
    std::vector<std::pair<int, Phrase>> sections; ///< the line of each, and its first words
    std::pair<std::filesystem::file_time_type, std::uintmax_t> stamp;
};

/// The files of the user's lesson folder, and those that were dropped on the window. A dropped file is read where
/// it lies, so that saving it reloads it, and a copy is kept for when its USB stick has gone.
class OwnLessons {
public:
    static constexpr std::size_t most_files = 2000;

    explicit OwnLessons(std::shared_ptr<Store> store) : store_(std::move(store)) {}

    std::filesystem::path folder() const { return store_->folder() / "lessons"; }
    const std::vector<OwnLesson>& all() const { return all_; }
    const OwnLesson* at(const std::filesystem::path& path) const;
    /// The sound lesson of that name, or null.
    const OwnLesson* named(std::string_view name) const;

    /// The file itself, or our copy of it if it has gone.
    std::filesystem::path source_of(const std::filesystem::path& path) const;

    /// Notices new, changed and vanished files. True if there are any.
    bool look_again();
    bool has_unread() const;
    /// Proving takes time, so files are read one by one, after the first frame.
    void read_next(const Course& course);
    void read_all(const Course& course);

    /// Reads it now. Unless `for_good`, it is forgotten when the program ends.
    const OwnLesson& adopt(const std::filesystem::path& file, bool for_good, const Course& course);
    /// Only for one from elsewhere, whose file is left as it is.
    void forget(const std::filesystem::path& path);

private:
    std::vector<std::string> dropped() const;
    std::filesystem::path copy_of(const std::filesystem::path& path) const;

    void read(OwnLesson& own, const Course& course);

    std::shared_ptr<Store> store_;
    std::vector<OwnLesson> all_;
    std::vector<std::filesystem::path> elsewhere_;
    bool has_looked_ = false;
};

} // namespace catur

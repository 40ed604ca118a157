#pragma once

#include "app/library/course.hpp"
#include "app/library/dropped_lessons.hpp"
#include "app/library/proof_book.hpp"
#include "play/game_rules.hpp"

namespace catur {

/// A lesson file of the user's, as it was when last read.
struct OwnLesson {
    std::filesystem::path path;
    bool is_in_folder = true; ///< otherwise it was opened from somewhere else
    bool is_read = false;     ///< and proved
    Phrase title;
    SharedLesson lesson;    ///< null until it is proved, and if it has problems
    SharedRules game;       ///< if it is a mini-game; the lesson then presents its rules
    bool is_script = false; ///< of a lesson, and so can be edited
    std::vector<FileProblem> problems;
    std::pair<std::filesystem::file_time_type, std::uintmax_t> stamp;
    LessonIdentity identity;
    std::shared_ptr<FileProof> proof; ///< while that is under way
};

/// The files of the user's lesson folder, and those that were opened from elsewhere.
class OwnLessons {
public:
    static constexpr std::size_t most_files = 2000;

    explicit OwnLessons(std::shared_ptr<Store> store)
        : store_(std::move(store)), dropped_(*store_), proofs_(store_->folder()) {}

    std::filesystem::path folder() const { return store_->folder() / "lessons"; }
    /// Unless the data folder has vanished.
    void make_folder() const { store_->make_folder(folder()); }
    const std::vector<OwnLesson>& all() const { return all_; }
    /// Where a file from elsewhere is another's lesson again, only the newer of the two.
    std::vector<const OwnLesson*> listed() const;
    const OwnLesson* at(const std::filesystem::path& path) const;
    /// The lesson of that name, unless it is known to have problems; or null.
    const OwnLesson* named(std::string_view name) const;
    /// The same for what a user has typed, which may be its title with dashes.
    const OwnLesson* called(std::string_view name) const;
    LessonReadingRules reading_with(const Course& course) const { return {course, store_->folder()}; }
    ProofBook& proofs() { return proofs_; }

    /// The file itself, or our copy of it if it has gone.
    std::filesystem::path source_of(const std::filesystem::path& path) const;

    /// Notices new, changed and vanished files. True if there are any.
    bool look_again();
    bool has_unread() const;
    /// Proving takes time, so it is done a slice at a time, after the first frame.
    void read_next(const Course& course);
    void read_all(const Course& course);
    /// Enough to know every file's name, title and game. Nothing is proved.
    void skim_all(const Course& course);

    /// Reads it now. Unless `for_good`, it is forgotten when the program ends. If the lesson folder has the very
    /// same file, that is the one returned.
    const OwnLesson& adopt(const std::filesystem::path& file, bool for_good, const Course& course);
    /// Only for one from elsewhere, whose file is left as it is.
    void forget(const std::filesystem::path& path);

private:
    OwnLesson& entry_for(const std::filesystem::path& path);
    OwnLesson& read_now(OwnLesson& own, const Course& course);
    void skim(OwnLesson& own, const Course& course);
    void prove_a_slice(OwnLesson& own, const Course& course);
    void keep_copy(const OwnLesson& own, const Course& course);
    std::filesystem::path settle_twins(const OwnLesson& own);

    std::shared_ptr<Store> store_;
    DroppedLessons dropped_;
    ProofBook proofs_;
    std::vector<OwnLesson> all_;
    std::vector<std::filesystem::path> elsewhere_;
    bool has_looked_ = false;
};

} // namespace catur

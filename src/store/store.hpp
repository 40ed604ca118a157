#pragma once

#include "base/phrase.hpp"
#include "store/backups.hpp"
#include "store/database.hpp"

#include <optional>

namespace catur {

/// The progress file, which never fails its users. While it is out of reach, a copy in memory stands in for it,
/// warnings() says why, and every save tries the file again with all that it has missed. If it is damaged, it is
/// repaired.
class Store {
public:
    static constexpr const char* file_name = "progress.sqlite";

    /// The file is made only when there is something to save.
    explicit Store(std::filesystem::path folder) : folder_(std::move(folder)) {}
    /// One with no file, for reading a database that is of the latest version.
    explicit Store(Database in_memory) : connection_(std::move(in_memory)) {}
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    const std::filesystem::path& folder() const { return folder_; }
    /// It was here and has gone. It must not be made anew, or it could not come back.
    bool has_folder_vanished() const;
    /// Makes a folder inside the data folder, unless that has vanished.
    void make_folder(const std::filesystem::path& inner) const;
    /// Each for as long as it holds: that a damaged file was repaired, and that saving fails.
    std::vector<Phrase> warnings() const;

    /// What `read` makes of each row of the answer.
    template <class Read>
    auto rows(const Statement& statement, Read read) {
        std::vector<std::invoke_result_t<Read, const Record&>> found;
        look([&](Database& database) {
            found.clear(); // of what a damaged file gave before it failed
            database.query(statement, [&](const Record& row) { found.push_back(read(row)); });
        });
        return found;
    }
    /// The first cell of the answer as the file has it, or none if the file is out of reach. Unlike rows(), it
    /// saves nothing first and never needs the copy in memory.
    std::optional<std::int64_t> peek(const Statement& statement);
    /// All that it holds, saved or not, in a database of its own. Throws if the file cannot be read.
    Database copy();

    void write(Statement statement);
    /// Runs `work`, and saves its writes together: a kill leaves all of them or none, if it reads nothing between.
    void together(const std::function<void()>& work);

    /// What belongs to this computer and to no profile.
    std::optional<std::string> memo(const std::string& key);
    /// An empty value is not kept.
    void set_memo(const std::string& key, const std::string& value);

    /// How long to wait for another program's lock. Once a wait has failed, it waits no more until the file is
    /// back.
    void set_patience(std::chrono::milliseconds patience);
    bool is_in_trouble() const { return trouble_.has_value(); }
    bool has_unsaved() const { return !unsaved_.empty(); }
    /// Tries the file again, if it is in trouble.
    void retry(std::chrono::milliseconds patience = {});
    /// Goes up whenever what was read before may have been wrong: the file has come back, or been repaired.
    int revision() const { return revision_; }

    /// Starts a backup, if there is anything that the latest one lacks.
    void start_backup();
    bool needs_backup() const;
    bool is_backing_up() const { return backup_.has_value(); }
    /// Does a slice of it.
    void advance_backup();

private:
    using Work = std::function<void(Database&)>;

    std::filesystem::path file() const { return folder_ / file_name; }
    bool has_nothing_yet() const;
    Database& connection();
    void disconnect();
    void repair();
    bool on_file(const Work& work);
    void look(const Work& work);
    Database& stand_in();
    void save();

    std::filesystem::path folder_;
    std::chrono::milliseconds patience_{500};
    std::chrono::milliseconds patience_in_trouble_{};
    std::optional<Database> connection_;
    std::optional<Backup> backup_;
    bool has_seen_file_ = false;
    bool has_changed_ = false; ///< since the latest backup was begun
    bool has_tried_backup_ = false;
    int revision_ = 0;
    Phrase repair_words_;

    std::vector<Statement> unsaved_;
    std::size_t tried_ = 0; ///< how many of the unsaved the file has refused
    int holds_ = 0;

    std::optional<DatabaseError> trouble_;
    std::optional<Database> stand_in_;
    std::size_t stand_in_source_ = 0; ///< 0 for the file itself, and then each backup
    std::size_t in_stand_in_ = 0;     ///< how many of the unsaved it has
};

} // namespace catur

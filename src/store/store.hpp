#pragma once

#include "base/phrase.hpp"
#include "store/database.hpp"

#include <optional>

namespace catur {

/// The progress file, which never fails its users. While it cannot be written, a copy in memory stands in for it,
/// warnings() says why, and every save tries the file again with all that it has missed.
class Store {
public:
    static constexpr const char* file_name = "progress.sqlite";

    /// The file is made only when there is something to save.
    explicit Store(std::filesystem::path folder) : folder_(std::move(folder)) {}

    const std::filesystem::path& folder() const { return folder_; }
    /// Each for as long as it holds: that a damaged file was set aside, and that saving fails.
    std::vector<Phrase> warnings() const;

    void read(const Statement& statement, const RecordReader& reader);
    void write(Statement statement);

    /// What belongs to this computer and to no profile.
    std::optional<std::string> memo(const std::string& key);
    /// An empty value is not kept.
    void set_memo(const std::string& key, const std::string& value);

    /// Runs `work`, and saves all its writes together: a kill leaves all of them or none.
    void together(const std::function<void()>& work);

private:
    std::filesystem::path file() const { return folder_ / file_name; }
    Database& connection();
    bool save_to_file();
    void save();
    void recover(const DatabaseError& error);

    std::filesystem::path folder_;
    std::optional<Database> connection_;
    std::optional<Database> stand_in_;
    std::vector<Statement> unsaved_;
    std::size_t in_stand_in_ = 0; ///< how many of the unsaved it has
    int holds_ = 0;
    Phrase warning_;
    Phrase damage_warning_;
};

} // namespace catur

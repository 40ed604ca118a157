#include "app/files/backup_files.hpp"

#include "app/class/results_chore.hpp"
#include "app/files/contents.hpp"
#include "base/dates.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/script.hpp"
#include "base/text.hpp"
#include "classroom/folder_backup.hpp"
#include "lesson/write/fields.hpp"
#include "notation/read_pgn.hpp"

namespace catur {

namespace {

namespace fs = std::filesystem;

/// A backup may be anybody's, so a name in it can lead nowhere but into one of our two folders.
std::optional<fs::path> place_for(const BackedUpFile& file, const fs::path& data_folder, int number) {
    const std::string name = lower(file.name);
    for (const std::string& ending : lesson_folder_endings())
        if (name.ends_with(ending) && (file.folder == "lessons" || file.folder == "unfinished")) {
            const std::string stem = file.name.substr(0, name.size() - ending.size());
            return data_folder / file.folder /
                   (portable_stem(stem) + (number > 1 ? "-" + std::to_string(number) : "") + ending);
        }
    return std::nullopt;
}

/// Empty unless it is a lesson that Catur has named.
std::string lasting_name_in(std::string_view bytes) {
    const Script script = read_script(bytes.substr(0, most_script_bytes));
    const Field* name = first_where(script.header.fields, [](const Field& field) { return field.key == "lesson"; });
    return name != nullptr && is_lasting_name(name->text()) ? name->text() : "";
}

class RestoreChore : public Chore {
public:
    RestoreChore(std::unique_ptr<Restoration> restoration, Store& store)
        : restoration_(std::move(restoration)), store_(store) {
        for (const char* folder : {"lessons", "unfinished", "dropped"})
            for (const fs::path& file : files_below(store.folder() / folder, {}))
                if (const auto bytes = read_file(file, most_pgn_bytes)) {
                    present_.insert(digest(*bytes));
                    names_.insert(lasting_name_in(*bytes));
                }
        names_.erase("");
    }

    Phrase words() const override { return say("backup.restoring"); }
    float share() const override { return restoration_->share(); }

    bool advance() override {
        if (next_file_ == restoration_->files().size())
            return restoration_->advance();
        restore(restoration_->files()[next_file_++]);
        return true;
    }

    Outcome finish(bool was_cancelled) override {
        if (const Phrase fault = restoration_->fault(); !fault.empty())
            problems_.push_back(fault);
        const Collector& collector = restoration_->collector();
        const Phrase done = say(was_cancelled ? "backup.cancelled" : "backup.restored")
                                .with("pupils", count_of(collector.pupils(StoredProfile::State::active)))
                                .with("lessons", lessons_);
        return {.status = problems_.empty() ? Status::done : Status::failed,
                .notices = {{problems_.empty() ? Tone::success : Tone::wrong,
                             Phrase::sentences({done, collecting_remarks(collector, store_)}), problems_},
                            {Tone::note, {}, editions_}},
                .then = {command::RereadRecords{}}};
    }

private:
    /// Never over another file, and not at all if the same is here under any name.
    void restore(const BackedUpFile& file) {
        lessons_ += file.folder == "lessons" ? 1 : 0;
        if (!present_.insert(digest(file.bytes)).second)
            return;
        // Another edition of a lesson that is here would be listed as its twin, so it gets an ending that is not.
        const bool is_edition = names_.contains(lasting_name_in(file.bytes));
        std::optional<fs::path> path;
        std::error_code ignored;
        for (int number = 1; number == 1 || (path && fs::exists(*path, ignored)); ++number) {
            path = place_for(file, store_.folder(), number);
            if (path && is_edition)
                *path += ".txt";
        }
        if (path && is_edition)
            editions_.push_back(say("backup.other-edition").with("file", path->string()));
        if (path)
            store_.make_folder(path->parent_path());
        if (const Phrase fault = path ? write_file(*path, file.bytes, IfThere::refuse) : say("backup.odd-file");
            !fault.empty())
            problems_.push_back(problem_words({excerpt(file.name), {0, fault}}));
    }

    std::unique_ptr<Restoration> restoration_;
    Store& store_;
    std::set<std::string> present_; ///< digests
    std::set<std::string> names_;
    std::vector<Phrase> editions_;
    std::size_t next_file_ = 0;
    int lessons_ = 0;
    std::vector<Phrase> problems_;
};

} // namespace

Outcome offer_backup(Store& store, OwnLessons& own) {
    std::vector<BackedUpFile> files;
    Notice left_out{Tone::wrong};
    const auto add = [&](const char* folder, const fs::path& path, const fs::path& source) {
        // Notepad's ".txt" would keep a lesson from being seen in the lesson folder.
        const std::string name = path.filename().string();
        if (auto bytes = read_file(source, most_pgn_bytes))
            files.push_back(
                {folder, has_ending(name, lesson_folder_endings()) ? name : name + ".lesson", std::move(*bytes)});
        else
            left_out.details.push_back(problem_words({path.string(), {0, bytes.error()}}));
    };
    own.look_again();
    for (const OwnLesson* lesson : own.listed())
        add("lessons", lesson->path, own.source_of(lesson->path));
    for (const fs::path& game : files_below(store.folder() / "unfinished", {".pgn"}))
        add("unfinished", game, game);
    auto bytes = write_backup(store, files);
    if (!bytes)
        return Outcome::failure(bytes.error());
    if (!left_out.details.empty())
        left_out.text = say("backup.left-out");
    const std::string ending(backup_ending);
    return {.notices = {left_out},
            .file_request = FileRequest{.title = say("backup.save"),
                                        .endings = {ending},
                                        .name = "catur-" + local_time(unix_time(), "%Y-%m-%d") + ending,
                                        .bytes = std::move(*bytes),
                                        .results = FileRequest::Results::everybodys}};
}

Outcome restore_backup(const fs::path& file, Store& store) {
    const auto bytes = read_file(file, most_database_bytes);
    auto restoration = bytes ? Restoration::of(*bytes, store) : bytes.error();
    if (!restoration)
        return Outcome::failure(problem_words({file.string(), {0, restoration.error()}}));
    Outcome outcome;
    outcome.chores.push_back(std::make_unique<RestoreChore>(std::move(*restoration), store));
    return outcome;
}

} // namespace catur

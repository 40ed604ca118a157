#include "app/class/results_chore.hpp"

#include "app/files/contents.hpp"
#include "app/library/course.hpp"
#include "app/outcome.hpp"
#include "app/profiles/class_list.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "classroom/results_file.hpp"
#include "store/merging.hpp"

namespace catur {

namespace {

class ResultsChore : public Chore {
public:
    ResultsChore(Store& store, const std::vector<std::filesystem::path>& files,
                 const std::vector<std::filesystem::path>& folders)
        : store_(store), collector_(store), files_(files), named_files_(files.size()), folders_(folders) {
        for (const std::filesystem::path& folder : folders)
            append(files_, files_below(folder, {}));
    }

    Phrase words() const override { return say("results.reading").with("count", pupils_); }
    float share() const override { return static_cast<float>(next_file_) / static_cast<float>(files_.size() + 1); }

    bool advance() override {
        constexpr std::size_t attempts_in_a_slice = 15'000;
        constexpr std::size_t cost_of_a_file = 100;
        store_.together([&] {
            for (std::size_t attempts = 0; attempts < attempts_in_a_slice && has_more();
                 attempts += cost_of_a_file) {
                if (waiting_.empty()) {
                    read_next_file();
                    continue;
                }
                attempts += waiting_.back().attempts.size();
                const Ties ties = take_ties(waiting_.back());
                pupils_ += collector_.take(std::move(waiting_.back()), ties) ? 1 : 0;
                waiting_.pop_back();
            }
        });
        return has_more();
    }

    Outcome finish(bool was_cancelled) override {
        std::vector<std::string> ids;
        for (const Profile& pupil : collector_.pupils(StoredProfile::State::active))
            ids.push_back(pupil.id);
        if (!has_found_results_ && !was_cancelled)
            for (const std::filesystem::path& folder : folders_)
                problems_.push_back(problem_words({folder.string(), {0, say("results.none-here")}}));
        Outcome outcome{.status = problems_.empty() ? Status::done : Status::failed,
                        .then = {command::ShowResults{ids}}};
        outcome.notices.push_back({problems_.empty() ? Tone::success : Tone::wrong,
                                   Phrase::sentences({say("results.read").with("count", count_of(ids)),
                                                      collecting_remarks(collector_, store_)}),
                                   problems_});
        if (!passed_over_.empty())
            outcome.notices.push_back(
                {Tone::note, say("results.passed-over").with("count", count_of(passed_over_)), passed_over_});
        return outcome;
    }

private:
    bool has_more() const { return !waiting_.empty() || next_file_ < files_.size(); }

    void read_next_file() {
        const bool is_from_folder = next_file_ >= named_files_;
        const std::filesystem::path& file = files_[next_file_++];
        std::error_code ignored;
        if (is_from_folder && std::filesystem::is_directory(file, ignored))
            return;
        if (is_from_folder &&
            (!std::filesystem::is_regular_file(file, ignored) || kind_of(file) != FileKind::results))
            return passed_over_.push_back(Phrase::literal(file.string()));
        has_found_results_ = true;
        collector_.start_file();
        const auto bytes = read_file(file, most_results_bytes);
        auto pupils = bytes ? read_results(*bytes) : Problem{0, bytes.error()};
        if (pupils)
            waiting_.assign(std::make_move_iterator(pupils->rbegin()), std::make_move_iterator(pupils->rend()));
        else
            problems_.push_back(problem_words({file.string(), pupils.error()}));
    }

    Store& store_;
    Collector collector_;
    std::vector<std::filesystem::path> files_;
    std::size_t named_files_; ///< these come first, and the rest are from the folders
    std::vector<std::filesystem::path> folders_;
    std::size_t next_file_ = 0;
    std::vector<PupilResults> waiting_;
    int pupils_ = 0;
    bool has_found_results_ = false;
    std::vector<Phrase> problems_;
    std::vector<Phrase> passed_over_;
};

} // namespace

std::unique_ptr<Chore> results_chore(Store& store, const std::vector<std::filesystem::path>& files,
                                     const std::vector<std::filesystem::path>& folders) {
    return std::make_unique<ResultsChore>(store, files, folders);
}

Phrase collecting_remarks(const Collector& collector, Store& store) {
    std::vector<Phrase> binned;
    for (const Profile& pupil : collector.pupils(StoredProfile::State::binned))
        binned.push_back(profile_title(pupil, {}));
    std::set<std::string> doubtful;
    for (const ProposedMerge& merge : proposed_merges(store))
        doubtful.insert(merge.absorbed);
    return Phrase::sentences(
        {binned.empty() ? Phrase() : say("results.in-bin").with("names", Phrase::all_of(binned)),
         doubtful.empty() ? Phrase() : say("results.maybe-twice").with("count", count_of(doubtful))});
}

} // namespace catur

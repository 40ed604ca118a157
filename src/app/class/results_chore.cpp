#include "app/class/results_chore.hpp"

#include "app/library/course.hpp"
#include "app/outcome.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "classroom/results_file.hpp"

#include <set>

namespace catur {

namespace {

class ResultsChore : public Chore {
public:
    ResultsChore(Store& store, std::vector<std::filesystem::path> files)
        : store_(store), files_(std::move(files)) {}

    Phrase words() const override { return say("results.reading").with("count", count_of(pupils_)); }
    float share() const override { return static_cast<float>(next_file_) / static_cast<float>(files_.size()); }

    bool advance() override {
        constexpr std::size_t attempts_in_a_slice = 15'000;
        store_.together([&] {
            for (std::size_t attempts = 0; attempts < attempts_in_a_slice && has_more();) {
                if (waiting_.empty()) {
                    read_next_file();
                    continue;
                }
                merge_results(store_, waiting_.back());
                attempts += waiting_.back().attempts.size() + 100;
                pupils_.insert(waiting_.back().profile.id);
                waiting_.pop_back();
            }
        });
        return has_more();
    }

    Outcome finish(bool /*was_cancelled*/) override {
        const Notice notice{problems_.empty() ? Tone::success : Tone::wrong,
                            say("results.read").with("count", count_of(pupils_)), problems_};
        return {.status = problems_.empty() ? Status::done : Status::failed,
                .notices = {notice},
                .then = {command::ShowResults{{pupils_.begin(), pupils_.end()}}}};
    }

private:
    bool has_more() const { return !waiting_.empty() || next_file_ < files_.size(); }

    void read_next_file() {
        const std::filesystem::path& file = files_[next_file_++];
        const auto bytes = read_file(file, most_results_bytes);
        auto pupils = bytes ? read_results(*bytes) : Problem{0, bytes.error()};
        if (pupils)
            waiting_.assign(std::make_move_iterator(pupils->rbegin()), std::make_move_iterator(pupils->rend()));
        else if (problems_.size() < most_notice_details)
            problems_.push_back(problem_words({file.string(), pupils.error()}));
    }

    Store& store_;
    std::vector<std::filesystem::path> files_;
    std::size_t next_file_ = 0;
    std::vector<PupilResults> waiting_;
    std::set<std::string> pupils_;
    std::vector<Phrase> problems_;
};

} // namespace

std::unique_ptr<Chore> results_chore(Store& store, std::vector<std::filesystem::path> files) {
    return std::make_unique<ResultsChore>(store, std::move(files));
}

} // namespace catur

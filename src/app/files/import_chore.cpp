#include "app/files/import_chore.hpp"

#include "app/library/course.hpp"
#include "app/outcome.hpp"
#include "practice/puzzle_import.hpp"

namespace catur {
namespace {

class ImportChore : public Chore {
public:
    ImportChore(const std::filesystem::path& file, const std::filesystem::path& data_folder)
        : name_(file.filename().string()), import_(file, data_folder, collection_title(file)) {}

    Phrase words() const override {
        return say("import.working")
            .with("file", name_)
            .with("count", import_.counts().imported + import_.counts().already_had);
    }
    float share() const override { return import_.share(); }

    bool advance() override {
        for (Problem& problem : import_.advance())
            if (problems_.size() < most_notice_details)
                problems_.push_back(problem_words({name_, std::move(problem)}));
        return !import_.is_done();
    }

    Outcome finish(bool was_cancelled) override {
        import_.stop();
        const Phrase& fault = import_.fault();
        const Notice notice{fault.empty() && problems_.empty() ? Tone::success : Tone::wrong,
                            Phrase::sentences({was_cancelled ? say("import.cancelled") : Phrase(),
                                               fault.empty() ? Phrase() : problem_words({name_, {0, fault}}),
                                               import_words(import_.counts())}),
                            problems_};
        return {.status = fault.empty() ? Status::done : Status::failed,
                .notices = {notice},
                .then = {command::Refresh{}}};
    }

private:
    std::string name_;
    PuzzleImport import_;
    std::vector<Phrase> problems_;
};

} // namespace

std::unique_ptr<Chore> import_chore(const std::filesystem::path& file, const std::filesystem::path& data_folder) {
    return std::make_unique<ImportChore>(file, data_folder);
}

} // namespace catur

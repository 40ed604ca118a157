#pragma once

#include "app/library/lesson_files.hpp"
#include "lesson/solve/prover.hpp"
#include "store/store.hpp"

namespace catur {

/// What came of proving each task of the user's lessons, by the task's text. It is kept in a file of the data
/// folder that may be lost at no cost but time.
class ProofBook {
public:
    static constexpr const char* file_name = "proofs.txt";

    /// A problem's line counts from that of its section.
    using Verdict = std::optional<Problem>;

    explicit ProofBook(const std::filesystem::path& folder) : file_(folder / file_name) {}

    /// Null unless it has been proved.
    const Verdict* find(const Section& task);
    void note(const Section& task, const Verdict& verdict);

private:
    void read();

    std::filesystem::path file_;
    std::map<std::string, Verdict> verdicts_;
    std::string unwritten_;
    bool is_read_ = false;
    bool is_file_sound_ = false;
};

/// The proving of one file, a slice at a time.
class FileProof {
public:
    /// `book` must outlive it.
    FileProof(LessonFile file, ProofBook& book) : file_(std::move(file)), book_(book) {}
    FileProof(const FileProof&) = delete;
    FileProof& operator=(const FileProof&) = delete;

    /// False once the file has all its problems.
    bool advance();
    LessonFile& file() { return file_; }
    float share() const;
    /// The positions that it has looked at.
    std::int64_t effort() const { return effort_ + (proof_ ? proof_->effort() : 0); }

private:
    void settle(const Section& task, const ProofBook::Verdict& verdict);

    LessonFile file_;
    ProofBook& book_;
    std::size_t step_ = 0;
    std::optional<Proof> proof_;
    std::int64_t effort_ = 0;
};

} // namespace catur

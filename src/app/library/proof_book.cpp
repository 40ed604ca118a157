#include "app/library/proof_book.hpp"

#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

#include <fstream>

namespace catur {

// After the heading, a line for each task: its digest, and if it has a problem, that one's line, key and numbers.

namespace {

/// Raise the number when the solver or a goal changes, and every task is proved afresh.
constexpr std::string_view proofs_heading = "catur-proofs 1\n";
constexpr std::size_t most_proof_bytes = std::size_t{4} * 1024 * 1024;
constexpr std::array number_slots{"count", "needed"};

std::string key_of(const Section& task) {
    std::string text = task.name;
    for (const Field& field : task.fields) {
        text += "\n" + std::to_string(field.line - task.line) + " " + field.key;
        for (const Row& row : field.rows)
            text += "\n " + row.text;
    }
    return digest(text);
}

/// The others are found with no search.
bool comes_from_search(const Phrase& problem) {
    return contains(std::array<std::string_view, 4>{"problem.not-proved", "problem.unsolvable",
                                                    "problem.unsolvable-within", "problem.needs-more-moves"},
                    problem.text());
}

} // namespace

void ProofBook::read() {
    is_read_ = true;
    const auto bytes = read_file(file_, most_proof_bytes);
    is_file_sound_ = bytes && bytes->starts_with(proofs_heading) && bytes->ends_with('\n');
    for (const std::string& line : split(is_file_sound_ ? bytes->substr(proofs_heading.size()) : "", "\n")) {
        const std::vector<std::string> words = split(line);
        if (words.size() == 2 && words[1] == "proved")
            verdicts_[words[0]] = std::nullopt;
        if (words.size() != 3 + number_slots.size() || !comes_from_search(say(words[2])))
            continue;
        Problem problem{whole_number(words[1]).value_or(0), say(words[2])};
        for (std::size_t slot = 0; slot < number_slots.size(); ++slot)
            if (const auto number = whole_number(words[3 + slot]))
                problem.text = problem.text.with(number_slots[slot], *number);
        verdicts_[words[0]] = problem;
    }
}

const ProofBook::Verdict* ProofBook::find(const Section& task) {
    if (!is_read_)
        read();
    const auto found = verdicts_.find(key_of(task));
    return found != verdicts_.end() ? &found->second : nullptr;
}

void ProofBook::note(const Section& task, const Verdict& verdict) {
    if (verdict && !comes_from_search(verdict->text))
        return;
    verdicts_[key_of(task)] = verdict;
    unwritten_ +=
        key_of(task) + " " + (verdict ? std::to_string(verdict->line) + " " + verdict->text.text() : "proved");
    for (const char* slot : number_slots)
        if (verdict)
            unwritten_ += " " + (verdict->text.part(slot) != nullptr ? verdict->text.part(slot)->text() : "-");
    unwritten_ += '\n';
    // No data folder is made for its sake, so it waits until there is one.
    std::ofstream file(file_, std::ios::binary | (is_file_sound_ ? std::ios::app : std::ios::trunc));
    if (file << (is_file_sound_ ? "" : proofs_heading) << unwritten_ << std::flush) {
        is_file_sound_ = true;
        unwritten_.clear();
    }
}

float FileProof::share() const {
    return static_cast<float>(step_) / static_cast<float>(file_.lesson.steps.size() + 1);
}

void FileProof::settle(const Section& task, const ProofBook::Verdict& verdict) {
    if (verdict)
        file_.problems.push_back({task.line + verdict->line, verdict->text});
}

bool FileProof::advance() {
    for (; step_ < file_.lesson.steps.size(); ++step_) {
        const Step& step = file_.lesson.steps[step_];
        const Section* task = file_.unproved(step);
        if (task == nullptr)
            continue;
        if (const ProofBook::Verdict* known = book_.find(*task)) {
            settle(*task, *known);
            proof_.reset();
            continue;
        }
        if (!proof_)
            proof_.emplace(step);
        if (proof_->advance())
            return true;
        ProofBook::Verdict verdict = proof_->problem();
        if (verdict)
            verdict->line -= task->line;
        book_.note(*task, verdict);
        settle(*task, verdict);
        effort_ += proof_->effort();
        proof_.reset();
        ++step_;
        return true;
    }
    sort_by_line(file_.problems);
    return false;
}

} // namespace catur

#pragma once

#include "exercises/import.hpp"
#include "practice/puzzle_import.hpp"

namespace catur {

/// Keeps the exercises of an Import as a collection, a slice at a time. It is worked as a PuzzleImport is.
class CollectionImport {
public:
    /// With no `title` it takes the file's own. `import` need not have been read yet.
    CollectionImport(std::shared_ptr<Import> import, std::filesystem::path data_folder, std::string title)
        : import_(std::move(import)), folder_(std::move(data_folder)), title_(std::move(title)) {}

    /// Returns the exercises that have been left out since the last call.
    std::vector<Problem> advance();
    /// Keeps what has been read.
    void stop();

    bool is_done() const { return is_done_; }
    float share() const;
    const PuzzleImport::Counts& counts() const { return counts_; }
    const Phrase& fault() const { return fault_; }
    /// Once it is done.
    const std::string& title() const { return title_; }

private:
    /// False once they are all in.
    bool store_some();
    /// False if the collection had it.
    bool store(const ExerciseRow& row);

    std::shared_ptr<Import> import_;
    std::filesystem::path folder_;
    std::string title_;
    std::optional<ImportedPuzzles> puzzles_;
    std::set<std::string> ids_; ///< of all that the file holds
    std::size_t stored_ = 0;
    PuzzleImport::Counts counts_;
    Phrase fault_;
    bool is_done_ = false;
};

} // namespace catur

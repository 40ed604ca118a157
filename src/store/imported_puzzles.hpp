#pragma once

#include "store/database.hpp"

#include <optional>

namespace catur {

/// A puzzle as it is kept: text that has not been read yet.
struct PuzzleRow {
    std::string id;
    std::string fen;
    std::string moves; ///< in coordinates; the first is the opponent's
    int rating = 0;
    std::string theme;
};

/// The puzzles that have been imported. They have a file of their own, so that a long import never keeps a
/// learner from saving, and the progress file stays small enough to copy. Failures are DatabaseErrors.
class ImportedPuzzles {
public:
    static constexpr const char* file_name = "puzzles.sqlite";

    explicit ImportedPuzzles(const std::filesystem::path& folder);

    /// Says what went wrong, with the entry `otherwise`; but a damaged file is set aside. Close it first.
    static Phrase recover(const std::filesystem::path& folder, const DatabaseError& error, const char* otherwise);

    int count();
    std::optional<PuzzleRow> find(const std::string& id);
    /// One of that theme and about that rating, or the nearest there is; `chance` says which.
    std::optional<PuzzleRow> near(std::string_view theme, int rating, std::uint32_t chance);

    /// False if its id is taken. It is kept only once keep() is called.
    bool add(const PuzzleRow& row);
    void keep();

private:
    std::optional<PuzzleRow> first_where(const std::string& condition, std::vector<Statement::Value> values);

    Database database_;
    bool is_adding_ = false;
};

} // namespace catur

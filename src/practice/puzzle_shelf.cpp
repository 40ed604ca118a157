#include "practice/puzzle_shelf.hpp"

#include "base/csv.hpp"
#include "base/lists.hpp"
#include "base/resources.hpp"
#include "base/script_writer.hpp"
#include "base/text.hpp"
#include "practice/turning_point.hpp"

namespace catur {
namespace {

std::vector<PuzzleRow> read_built_in() {
    std::vector<PuzzleRow> rows;
    for (const std::string& line : split(resource("assets/puzzles.csv"), "\n"))
        if (const Cells cells = read_csv_row(line, ',').cells; whole_number(cells.at(3)))
            rows.push_back({cells[0], cells[1], cells[2], *whole_number(cells[3]), cells.at(4)});
    return rows;
}

std::optional<Puzzle> puzzle_of(const PuzzleRow& row, bool is_proved) {
    auto puzzle = read_puzzle(row);
    if (!puzzle)
        return std::nullopt;
    puzzle->is_proved = is_proved;
    return std::move(*puzzle);
}

} // namespace

const std::vector<PuzzleRow>& built_in_puzzles() {
    static const std::vector<PuzzleRow> rows = read_built_in();
    return rows;
}

std::optional<Puzzle> built_in_puzzle(std::string_view id) {
    const PuzzleRow* row = first_where(built_in_puzzles(), [&](const PuzzleRow& each) { return each.id == id; });
    return row != nullptr ? puzzle_of(*row, true) : std::nullopt;
}

void PuzzleShelf::with_imported(const std::function<void(ImportedPuzzles&)>& work) {
    const std::filesystem::path file = folder_ / ImportedPuzzles::file_name;
    if (std::error_code ignored; folder_.empty() || !std::filesystem::exists(file, ignored))
        return;
    try {
        if (!imported_)
            imported_.emplace(folder_);
        work(*imported_);
    } catch (const DatabaseError& error) {
        imported_.reset();
        warning_ = ImportedPuzzles::recover(folder_, error, "import.cannot-read");
    }
}

int PuzzleShelf::imported_count() {
    int count = 0;
    with_imported([&](ImportedPuzzles& imported) { count = imported.count(); });
    return count;
}

std::vector<Collection> PuzzleShelf::collections() {
    std::vector<Collection> found;
    with_imported([&](ImportedPuzzles& imported) { found = imported.collections(); });
    return found;
}

std::vector<NumberedId> PuzzleShelf::ids_in(const Excerpt& excerpt) {
    std::vector<NumberedId> found;
    with_imported([&](ImportedPuzzles& imported) { found = imported.ids_in(excerpt); });
    return found;
}

void PuzzleShelf::remove_collection(const std::string& title) {
    with_imported([&](ImportedPuzzles& imported) { imported.remove_collection(title); });
}

std::optional<Section> PuzzleShelf::imported_section(const std::string& id) {
    std::optional<Section> found;
    with_imported([&](ImportedPuzzles& imported) {
        const auto row = imported.find(id);
        if (const auto puzzle = row ? puzzle_of(*row, false) : std::nullopt) {
            found = section_of(*puzzle);
        } else if (const auto exercise = imported.exercise(id)) {
            found = read_section(exercise->script);
            found->name = exercise->id;
        }
    });
    return found;
}

std::optional<Puzzle> PuzzleShelf::find(const std::string& id) {
    std::optional<Puzzle> found = turning_point(id);
    if (!found)
        found = built_in_puzzle(id);
    if (!found)
        with_imported([&](ImportedPuzzles& imported) {
            if (const auto row = imported.find(id))
                found = puzzle_of(*row, false);
            else if (const auto exercise = imported.exercise(id))
                found = read_puzzle(*exercise);
        });
    return found;
}

std::optional<Puzzle> PuzzleShelf::pick(Theme theme, int rating, const std::set<std::string>& seen, Dice& dice) {
    const auto cost = [&](const PuzzleRow& row) {
        return std::abs(row.rating - rating) + dice.between(0, 60) + (seen.contains(row.id) ? 250 : 0);
    };
    std::optional<PuzzleRow> best;
    int lowest = 0;
    bool is_ours = true;
    const auto consider = [&](const PuzzleRow& row, bool ours) {
        if (const int paid = cost(row); !best || paid < lowest) {
            best = row;
            lowest = paid;
            is_ours = ours;
        }
    };
    for (const PuzzleRow& row : built_in_puzzles())
        if (row.theme == name(theme))
            consider(row, true);
    with_imported([&](ImportedPuzzles& imported) {
        for (int tries = 0; tries < 4; ++tries)
            if (const auto row = imported.near(name(theme), rating + dice.between(-50, 50), dice.roll()))
                consider(*row, false);
    });
    return best ? puzzle_of(*best, is_ours) : std::nullopt;
}

} // namespace catur

#include "store/imported_puzzles.hpp"

#include "store/schema.hpp"

#include <utility>

namespace catur {
namespace {

constexpr int band_width = 50;

} // namespace

ImportedPuzzles::ImportedPuzzles(const std::filesystem::path& folder) : database_(folder / file_name) {
    database_.migrate(puzzle_migrations());
}

Phrase ImportedPuzzles::recover(const std::filesystem::path& folder, const DatabaseError& error,
                                const char* otherwise) {
    const std::filesystem::path file = folder / file_name;
    const auto aside = error.cause() == DatabaseError::Cause::damaged ? set_aside(file) : std::nullopt;
    return aside ? say("import.damaged").with("file", aside->string())
                 : say(otherwise).with("file", file.string()).with("cause", error.words());
}

int ImportedPuzzles::count() {
    // None is ever deleted, and counting them would read the whole file.
    return static_cast<int>(database_.number({"SELECT max(rowid) FROM puzzles"}));
}

std::optional<PuzzleRow> ImportedPuzzles::first_where(const std::string& condition,
                                                      std::vector<Statement::Value> values) {
    std::optional<PuzzleRow> found;
    database_.query(
        {"SELECT id, fen, moves, rating, theme FROM puzzles WHERE " + condition + " LIMIT 1", std::move(values)},
        [&](const Record& row) {
            found = PuzzleRow{row.text(0), row.text(1), row.text(2), row.number(3), row.text(4)};
        });
    return found;
}

std::optional<PuzzleRow> ImportedPuzzles::find(const std::string& id) {
    return first_where("id = ?", {id});
}

std::optional<PuzzleRow> ImportedPuzzles::near(std::string_view theme, int rating, std::uint32_t chance) {
    const std::string name(theme);
    const int wanted = rating / band_width;
    auto found = first_where("theme = ? AND band >= ? ORDER BY band", {name, wanted});
    if (const auto easier = first_where("theme = ? AND band < ? ORDER BY band DESC", {name, wanted});
        easier && (!found || wanted - easier->rating / band_width < found->rating / band_width - wanted))
        found = easier;
    if (!found)
        return std::nullopt;
    const std::string in_band = "theme = ? AND band = ? AND rowid > ? ORDER BY rowid";
    const int band = found->rating / band_width;
    const auto later = first_where(in_band, {name, band, std::int64_t{chance} % count()});
    return later ? later : first_where(in_band, {name, band, 0});
}

bool ImportedPuzzles::add(const PuzzleRow& row) {
    // 64 MiB holds most of the index of ids, whatever order they come in.
    if (!std::exchange(is_adding_, true))
        database_.run("PRAGMA cache_size = -65536; BEGIN IMMEDIATE");
    database_.query(
        {"INSERT OR IGNORE INTO puzzles (id, fen, moves, rating, theme, band) VALUES (?, ?, ?, ?, ?, ?)",
         {row.id, row.fen, row.moves, row.rating, row.theme, row.rating / band_width}});
    return database_.changes() > 0;
}

void ImportedPuzzles::keep() {
    if (std::exchange(is_adding_, false))
        database_.run("COMMIT");
}

} // namespace catur

#include "exercises/collection_import.hpp"

#include "base/lists.hpp"
#include "base/script_writer.hpp"

namespace catur {
namespace {

/// Ids such as "1" come in many files, so it must also have kept its position or its solution.
bool is_correction_of(const ExerciseRow& old, const ExerciseRow& row) {
    const Section before = read_section(old.script);
    const Section after = read_section(row.script);
    const auto has_kept = [&](const char* key) {
        const Field* was = field_in(before, key);
        const Field* now = field_in(after, key);
        return was != nullptr && now != nullptr && was->text() == now->text();
    };
    return has_kept("fen") || has_kept(field_in(after, "solution") != nullptr ? "solution" : "goal");
}

} // namespace

bool CollectionImport::store(const ExerciseRow& row) {
    if (ids_.empty())
        for (const Import::Entry& entry : import_->entries())
            ids_.insert(entry.row.id);
    const auto old = puzzles_->with_given_id(title_, row.given_id);
    if (old && !ids_.contains(old->id) && is_correction_of(*old, row) && puzzles_->replace(title_, old->id, row))
        return true;
    return puzzles_->add(title_, row);
}

std::vector<Problem> CollectionImport::advance() {
    // The title may depend on every game, so all are read before any is stored.
    if (!import_->advance() && !store_some())
        is_done_ = true;
    if (is_done_ && import_->exercises() == 0)
        fault_ = import_->why_nothing();
    const std::vector<Problem>& all = import_->left_out();
    return {all.begin() + std::exchange(counts_.skipped, count_of(all)), all.end()};
}

bool CollectionImport::store_some() {
    constexpr std::size_t rows_in_a_slice = 400;
    const std::vector<Import::Entry>& entries = import_->entries();
    if (import_->exercises() == 0 || is_done_)
        return false;
    try {
        if (!puzzles_)
            title_ =
                puzzles_.emplace(folder_).free_title(title_.empty() ? import_->collection_title() : title_, false);
        for (const std::size_t end = std::min(stored_ + rows_in_a_slice, entries.size()); stored_ < end; ++stored_)
            if (entries[stored_].is_exercise)
                ++(store(entries[stored_].row) ? counts_.imported : counts_.already_had);
        if (stored_ < entries.size())
            return true;
        puzzles_->keep();
        puzzles_.reset();
    } catch (const DatabaseError& error) {
        puzzles_.reset();
        counts_.imported = 0;
        fault_ = ImportedPuzzles::recover(folder_, error, "import.cannot-save");
    }
    return false;
}

void CollectionImport::stop() {
    import_->stop();
    while (store_some())
        continue;
    is_done_ = true;
}

float CollectionImport::share() const {
    return 0.9F * import_->share() +
           0.1F * static_cast<float>(stored_) / static_cast<float>(import_->entries().size() + 1);
}

} // namespace catur

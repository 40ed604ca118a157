#include "app/library/own_lessons.hpp"

#include "app/files/contents.hpp"
#include "base/computer.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/script.hpp"
#include "base/text.hpp"
#include "lesson/write/fields.hpp"
#include "notation/read_pgn.hpp"
#include "practice/theme.hpp"

namespace catur {

namespace {

namespace fs = std::filesystem;

bool may_be_sound(const OwnLesson& own) {
    return own.lesson || own.proof;
}

} // namespace

const OwnLesson* OwnLessons::at(const fs::path& path) const {
    return first_where(all_, [&](const OwnLesson& each) { return each.path == path; });
}

std::vector<const OwnLesson*> OwnLessons::listed() const {
    std::vector<const OwnLesson*> shown;
    for (const OwnLesson& own : all_) {
        const OwnLesson** twin = own.is_in_folder ? nullptr : first_where(shown, [&](const OwnLesson* each) {
            return each->identity.is_same_lesson(own.identity);
        });
        if (twin == nullptr)
            shown.push_back(&own);
        else if (own.stamp.first > (*twin)->stamp.first)
            *twin = &own;
    }
    return shown;
}

const OwnLesson* OwnLessons::named(std::string_view name) const {
    for (const OwnLesson* own : listed())
        if (may_be_sound(*own) && own->identity.name == name)
            return own;
    return nullptr;
}

const OwnLesson* OwnLessons::called(std::string_view name) const {
    const OwnLesson* found = named(name);
    for (const OwnLesson* own : listed())
        if (found == nullptr && may_be_sound(*own) && is_lasting_name(own->identity.name) &&
            own->identity.name.substr(0, own->identity.name.rfind('-')) == name)
            found = own;
    return found;
}

fs::path OwnLessons::source_of(const fs::path& path) const {
    std::error_code ignored;
    return !fs::exists(path, ignored) && fs::exists(dropped_.copy_of(path), ignored) ? dropped_.copy_of(path)
                                                                                     : path;
}

bool OwnLessons::has_unread() const {
    return !has_looked_ || any_of(all_, [](const OwnLesson& own) { return !own.is_read; });
}

bool OwnLessons::look_again() {
    // The lessons stay on show while their folder is away.
    if (has_looked_ && store_->has_folder_vanished())
        return false;
    if (!std::exchange(has_looked_, true))
        elsewhere_ = dropped_.paths();
    std::error_code ignored; // a file that cannot be looked at is reported when it is read
    const fs::path home = full_path(folder());
    std::vector<fs::path> paths = files_below(home, lesson_folder_endings());
    paths.resize(std::min(paths.size(), most_files));
    const std::size_t in_folder = paths.size();
    for (const fs::path& path : elsewhere_)
        if (!contains(paths, path))
            paths.push_back(path);

    std::map<fs::path, OwnLesson> known;
    for (OwnLesson& own : all_)
        known.emplace(own.path, std::move(own));
    all_.clear();
    bool has_news = known.size() != paths.size();

    for (const fs::path& path : paths) {
        OwnLesson fresh{path, all_.size() < in_folder, false, Phrase::literal(path.filename().string())};
        const fs::path source = fresh.is_in_folder ? path : source_of(path);
        fresh.stamp = {fs::last_write_time(source, ignored), fs::file_size(source, ignored)};
        const auto old = known.find(path);
        const bool is_same = old != known.end() && old->second.stamp == fresh.stamp;
        has_news = has_news || !is_same;
        all_.push_back(std::move(is_same ? old->second : fresh));
    }
    return has_news;
}

void OwnLessons::skim(OwnLesson& own, const Course& course) {
    LessonFile file = read_lesson_file(source_of(own.path), reading_with(course));
    if (!file.lesson.title.empty())
        own.title = file.lesson.title;
    own.game = file.problems.empty() ? file.game : nullptr;
    own.is_script = !file.game && (!file.sections.empty() || file.lesson.name_line > 0);
    own.identity = file.identity;
    own.proof = std::make_shared<FileProof>(std::move(file), proofs_);
    own.is_read = false;
}

void OwnLessons::prove_a_slice(OwnLesson& own, const Course& course) {
    if (own.proof->advance())
        return;
    LessonFile& file = own.proof->file();
    own.problems = in_file(own.path.string(), file.to_tell());
    own.lesson = file.problems.empty() ? std::make_shared<const Lesson>(std::move(file.lesson)) : nullptr;
    own.proof.reset();
    own.is_read = true;
    if (own.lesson && !own.is_in_folder && source_of(own.path) == own.path && contains(dropped_.paths(), own.path))
        keep_copy(own, course);
}

void OwnLessons::keep_copy(const OwnLesson& own, const Course& course) {
    const auto bytes = read_file(own.path, most_pgn_bytes);
    const auto before = read_file(dropped_.copy_of(own.path), most_pgn_bytes);
    if (!bytes || (before && *before == *bytes))
        return;
    // This week's homework may have been saved over last week's, which the pupil has yet to finish.
    if (before) {
        const LessonFile old = read_lesson_file(dropped_.copy_of(own.path), reading_with(course));
        const bool is_homework = any_of(old.lesson.steps, [](const Step& step) { return step.credit.has_value(); });
        if (!old.identity.is_same_lesson(own.identity) && (is_homework || old.identity.name != own.identity.name))
            elsewhere_.push_back(dropped_.detach_copy(own.path, *before));
    }
    dropped_.keep_copy(own.path, *bytes);
}

void OwnLessons::read_next(const Course& course) {
    const std::size_t known = elsewhere_.size();
    OwnLesson* own = first_where(all_, [](const OwnLesson& each) { return !each.is_read; });
    if (own != nullptr && !own->proof)
        skim(*own, course);
    if (own != nullptr)
        prove_a_slice(*own, course);
    if (!has_looked_ || elsewhere_.size() != known)
        look_again();
}

void OwnLessons::read_all(const Course& course) {
    while (has_unread())
        read_next(course);
}

void OwnLessons::skim_all(const Course& course) {
    if (!has_looked_)
        look_again();
    for (OwnLesson& own : all_)
        if (!own.is_read && !own.proof)
            skim(own, course);
}

fs::path OwnLessons::settle_twins(const OwnLesson& own) {
    fs::path kept = own.path;
    std::vector<fs::path> superseded;
    for (const OwnLesson& other : all_) {
        if (&other == &own || !other.identity.is_same_lesson(own.identity))
            continue;
        if (!other.is_in_folder)
            superseded.push_back(other.path);
        else if (other.identity.digest == own.identity.digest)
            superseded.push_back(std::exchange(kept, other.path));
    }
    for (const fs::path& path : superseded)
        forget(path);
    return kept;
}

OwnLesson& OwnLessons::entry_for(const fs::path& path) {
    look_again();
    if (at(path) == nullptr) {
        elsewhere_.push_back(path);
        all_.push_back({path, false, false, Phrase::literal(path.filename().string())});
        look_again();
    }
    return *first_where(all_, [&](const OwnLesson& each) { return each.path == path; });
}

OwnLesson& OwnLessons::read_now(OwnLesson& own, const Course& course) {
    // What was read before stands while the data folder is away.
    if (!own.lesson || !own.is_in_folder || !store_->has_folder_vanished())
        skim(own, course);
    while (!own.is_read)
        prove_a_slice(own, course);
    return own;
}

const OwnLesson& OwnLessons::adopt(const fs::path& file, bool for_good, const Course& course) {
    OwnLesson& own = entry_for(full_path(file));
    const bool is_to_keep = for_good && !own.is_in_folder;
    if (is_to_keep)
        dropped_.add(own.path);
    if (!read_now(own, course).lesson || !is_to_keep)
        return own;
    skim_all(course);
    OwnLesson& kept = entry_for(settle_twins(own));
    return kept.is_read ? kept : read_now(kept, course);
}

void OwnLessons::forget(const fs::path& path) {
    dropped_.remove(path);
    std::erase(elsewhere_, path);
    look_again();
}

} // namespace catur

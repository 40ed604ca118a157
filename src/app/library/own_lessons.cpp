#include "app/library/own_lessons.hpp"

#include "app/library/lesson_files.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/script.hpp"
#include "base/text.hpp"
#include "notation/read_pgn.hpp"
#include "practice/theme.hpp"

namespace catur {

namespace {

namespace fs = std::filesystem;

Phrase title_of(const Section& section, const Course& course) {
    if (const Field* words =
            first_where(section.fields, [](const Field& field) { return field.key.starts_with("say"); }))
        return Phrase::literal(excerpt(words->text()));
    if (const SharedLesson lesson = section.kind == "lesson" ? course.find(section.name) : nullptr)
        return lesson->title;
    const auto theme = theme_named(section.name);
    return theme ? theme_title(*theme) : Phrase::literal(excerpt(section.name));
}

} // namespace

const OwnLesson* OwnLessons::at(const fs::path& path) const {
    return first_where(all_, [&](const OwnLesson& each) { return each.path == path; });
}

const OwnLesson* OwnLessons::named(std::string_view name) const {
    return first_where(all_, [&](const OwnLesson& each) { return each.lesson && each.lesson->name == name; });
}

std::vector<std::string> OwnLessons::dropped() const {
    return split(store_->memo("dropped-lessons").value_or(""), "\n");
}

fs::path OwnLessons::copy_of(const fs::path& path) const {
    return store_->folder() / "dropped" / std::to_string(fingerprint(path.string())) / path.filename();
}

fs::path OwnLessons::source_of(const fs::path& path) const {
    std::error_code ignored;
    return !fs::exists(path, ignored) && fs::exists(copy_of(path), ignored) ? copy_of(path) : path;
}

bool OwnLessons::has_unread() const {
    return !has_looked_ || any_of(all_, [](const OwnLesson& own) { return !own.is_read; });
}

bool OwnLessons::look_again() {
    if (!std::exchange(has_looked_, true))
        for (const std::string& path : dropped())
            elsewhere_.emplace_back(path);
    std::error_code ignored; // a file that cannot be looked at is reported when it is read
    const fs::path home = fs::absolute(folder(), ignored).lexically_normal();
    std::vector<fs::path> paths = files_below(home, {".lesson", ".pgn", ".game"});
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

void OwnLessons::read(OwnLesson& own, const Course& course) {
    own.is_read = true;
    LessonFile reading = check_lesson_file(source_of(own.path), Standard::teacher, course);
    own.problems = in_file(own.path.string(), reading.problems.empty() ? reading.remarks : reading.problems);
    own.sections.clear();
    for (const Section& section : reading.sections)
        if (count_of(own.sections) < most_steps)
            own.sections.emplace_back(section.line, title_of(section, course));
    if (!reading.lesson.title.empty())
        own.title = reading.lesson.title;
    own.lesson = reading.problems.empty() ? std::make_shared<const Lesson>(std::move(reading.lesson)) : nullptr;
    own.game = own.lesson ? reading.game : nullptr;
    if (std::error_code ignored; own.lesson && !own.is_in_folder && source_of(own.path) == own.path &&
                                 contains(dropped(), own.path.string())) {
        fs::create_directories(copy_of(own.path).parent_path(), ignored);
        if (const auto bytes = read_file(own.path, most_pgn_bytes))
            write_file(copy_of(own.path), *bytes, IfThere::replace);
    }
}

void OwnLessons::read_next(const Course& course) {
    if (!has_looked_)
        look_again();
    else if (OwnLesson* own = first_where(all_, [](const OwnLesson& each) { return !each.is_read; }))
        read(*own, course);
}

void OwnLessons::read_all(const Course& course) {
    while (has_unread())
        read_next(course);
}

const OwnLesson& OwnLessons::adopt(const fs::path& file, bool for_good, const Course& course) {
    std::error_code ignored;
    const fs::path path = fs::absolute(file, ignored).lexically_normal();
    look_again();
    if (at(path) == nullptr) {
        elsewhere_.push_back(path);
        look_again();
    }
    OwnLesson& own = *first_where(all_, [&](const OwnLesson& each) { return each.path == path; });
    if (std::vector<std::string> paths = dropped();
        for_good && !own.is_in_folder && !contains(paths, path.string())) {
        paths.push_back(path.string());
        store_->set_memo("dropped-lessons", join(paths, "\n"));
    }
    read(own, course);
    return own;
}

void OwnLessons::forget(const fs::path& path) {
    std::vector<std::string> paths = dropped();
    std::erase(paths, path.string());
    store_->set_memo("dropped-lessons", join(paths, "\n"));
    std::error_code ignored;
    fs::remove(copy_of(path), ignored);
    std::erase(elsewhere_, path);
    look_again();
}

} // namespace catur

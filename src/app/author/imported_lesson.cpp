#include "app/author/imported_lesson.hpp"

#include "app/author/lesson_saving.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "exercises/import.hpp"
#include "lesson/write/fields.hpp"

namespace catur {
namespace {

/// A comment that ends a study's lesson, and tells later whether the study or the lesson has changed.
constexpr std::string_view source_mark = "\n# source ";

const OwnLesson* in_folder(const Library& library, const std::string& name) {
    return first_where(library.own().all(),
                       [&](const OwnLesson& own) { return own.is_in_folder && own.identity.name == name; });
}

std::string with_source_mark(const std::string& text) {
    return text + std::string(source_mark) + digest(text) + "\n";
}

/// Many studies have the same title, so the one that `old` was made of must also share a step.
bool is_untouched_forerunner(const std::string& old, const Script& script) {
    std::vector<std::string> asked;
    for (const Section& section : read_script(old).sections)
        asked.push_back(exercise_id(section));
    return old == with_source_mark(old.substr(0, old.rfind(source_mark))) &&
           any_of(script.sections, [&](const Section& section) { return contains(asked, exercise_id(section)); });
}

Result<std::filesystem::path, Phrase> written_to(Library& library, const std::filesystem::path& file,
                                                 const std::string& text, IfThere if_there) {
    if (Phrase fault = save_lesson(library, file, text, if_there); !fault.empty())
        return fault;
    return file;
}

} // namespace

Result<std::filesystem::path, Phrase> keep_imported_lesson(Script script, Library& library) {
    library.own().skim_all(library.course());
    const std::string title = field_in(script.header, "title")->text();
    Field& name = *first_where(script.header.fields, [](const Field& field) { return field.key == "lesson"; });
    const std::filesystem::path fresh = new_lesson_file(library.own(), title).path;
    if (!is_lasting_name(name.text())) {
        const std::string text = write_lesson(script);
        const OwnLesson* namesake = in_folder(library, name.text());
        if (namesake == nullptr)
            return written_to(library, fresh, with_source_mark(text), IfThere::refuse);
        const std::filesystem::path file = namesake->path;
        const auto old = lesson_text(library.own(), file);
        if (old && old->find(digest(text)) != std::string::npos)
            return file;
        if (old && is_untouched_forerunner(*old, script))
            return written_to(library, file, with_source_mark(text), IfThere::replace);
        name = field_of("lesson", lasting_name(title, digest(text)));
    }
    if (const OwnLesson* old = in_folder(library, name.text()))
        return old->path;
    return written_to(library, fresh, write_lesson(std::move(script)), IfThere::refuse);
}

} // namespace catur

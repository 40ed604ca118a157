#include "app/author/lesson_saving.hpp"

#include "base/computer.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"

namespace catur {

NewLessonFile new_lesson_file(const OwnLessons& own, const std::string& title) {
    for (int number = 1;; ++number) {
        const std::string free = number == 1 ? title : title + " (" + std::to_string(number) + ")";
        const std::filesystem::path file = own.folder() / (file_stem(free) + ".lesson");
        if (std::error_code ignored; !std::filesystem::exists(file, ignored))
            return {full_path(file), free};
    }
}

Result<std::string, Phrase> lesson_text(const OwnLessons& own, const std::filesystem::path& file) {
    const auto bytes = read_file(own.source_of(file), most_script_bytes);
    auto text = bytes ? decode_text(*bytes) : bytes;
    if (!text)
        return problem_words({file.string(), {0, text.error()}});
    return text;
}

Phrase save_lesson(Library& library, const std::filesystem::path& file, std::string_view text, IfThere if_there) {
    OwnLessons& own = library.own();
    if (if_there == IfThere::refuse)
        own.make_folder();
    // Past these it could not be opened again.
    if (text.size() > most_script_bytes || !read_script(text).readable)
        return say("author.too-long");
    if (const Phrase fault = write_file(own.source_of(file), text, if_there); !fault.empty())
        return problem_words({file.string(), {0, fault}});
    own.adopt(file, false, library.course());
    return {};
}

} // namespace catur

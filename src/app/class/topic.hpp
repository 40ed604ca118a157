#pragma once

#include "app/library/library.hpp"
#include "classroom/gradebook/question.hpp"

#include <map>
#include <memory>
#include <string>

namespace catur {

/// Something that can be taught again: a page of the rule book, or else a lesson or a theme.
struct Topic {
    std::string key;
    Phrase title;
    Material to_present;
    Material to_print;
    SharedLesson picture; ///< whose first board stands for it; may be null
};

/// Makes each topic once, so that two are the same exactly if their pointers are.
class Topics {
public:
    using Shared = std::shared_ptr<const Topic>;

    explicit Topics(const Library& library) : library_(library) {}

    /// These are null where there is nothing to point a teacher to.
    Shared of_rule(const std::string& rule);
    Shared of(const QuestionRef& question);

private:
    Shared of_lesson(const std::string& stored_key);
    Shared known_as(Topic topic);

    const Library& library_;
    std::map<std::string, Shared> known_;
};

} // namespace catur

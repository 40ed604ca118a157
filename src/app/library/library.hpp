#pragma once

#include "app/library/material.hpp"
#include "app/library/own_lessons.hpp"
#include "app/library/rule_book.hpp"
#include "app/notice.hpp"
#include "practice/puzzle_shelf.hpp"

namespace catur {

/// All that there is to learn from: the course, the rule book, the user's own lessons, and the puzzles.
class Library {
public:
    struct Loaded {
        SharedLesson lesson;          ///< null if it cannot be had
        std::optional<Notice> notice; ///< about a file's problems
    };

    Library(Course course, const std::shared_ptr<Store>& store)
        : course_(std::move(course)), store_(store), own_(store), shelf_(store->folder()) {}

    const Course& course() const { return course_; }
    /// Read when first asked for, to keep the start quick.
    const RuleBook& rules() const;
    const OwnLessons& own() const { return own_; }
    OwnLessons& own() { return own_; }
    PuzzleShelf& shelf() { return shelf_; }

    Loaded load(const Material& material);
    /// A lesson of the course, a file, or one of the user's lessons or collections by name.
    Result<Material, Phrase> material_named(const std::string& name, const ImportOptions& reading = {});
    /// Ours or the user's; null if there is none.
    SharedRules game_named(std::string_view name);

private:
    /// A file that is to be read otherwise than usual, and so is not among the user's lessons.
    Loaded read_specially(const Material& material);
    SharedLesson mistakes_of(const std::string& pupil);

    Course course_;
    std::shared_ptr<Store> store_;
    mutable std::optional<RuleBook> rules_;
    OwnLessons own_;
    PuzzleShelf shelf_;
};

/// The file's problems, or the remarks on it. It takes the place of what was said about that file before.
Notice notice_about(const OwnLesson& own);

} // namespace catur

#pragma once

#include "classroom/gradebook/question.hpp"
#include "store/attempts.hpp"
#include "store/gradebook.hpp"
#include "store/profiles.hpp"

#include <optional>
#include <string>
#include <vector>

namespace catur {

// What the gradebook's items and entries hold. Each `from` takes anything, since a backup may be anybody's.

/// So many out of so many.
struct Score {
    int got = 0;
    int of = 0;

    /// To the nearest, and a half goes up. None out of nothing.
    std::optional<int> percent() const {
        return of > 0 ? std::optional((200 * got + of) / (2 * of)) : std::nullopt;
    }
    void add(Score more) {
        got += more.got;
        of += more.of;
    }
    bool operator==(const Score&) const = default;
};

/// In any letter case.
bool is_same_class(const std::string& a, const std::string& b);

/// An exercise that was put to a class from the screen.
struct AskedQuestion {
    std::string id;
    std::string school_class;
    Day day;
    QuestionRef question;
    std::vector<int> counts; ///< of hands for each choice, where the teacher counted them
    int unnamed_misses = 0;  ///< wrong hands that have no name
    bool is_revealed = false;

    static AskedQuestion from(const GradeItem& item);
    void save(Store& store) const;
};

/// One pupil's hand, or their try at the board.
struct ClassAnswer {
    bool is_right = false;
    std::string answer; ///< as in a LoggedAttempt; a choice is its number
    std::string rule;   ///< that the try broke
    std::string fen;

    /// None where it has been taken back.
    static std::optional<ClassAnswer> from(const Json& written);
    Json written() const;
};

struct PrintedSheet {
    std::string id;
    std::string title;
    Day day;
    std::vector<std::vector<QuestionRef>> versions; ///< at least one, and all of one length

    static PrintedSheet from(const GradeItem& item);
    /// The same questions again in one term are the same sheet.
    static void remember(Store& store, const std::string& title,
                         const std::vector<std::vector<QuestionRef>>& versions);
    int length() const { return static_cast<int>(versions.front().size()); }
};

struct SheetMark {
    std::optional<int> score;
    std::vector<int> missed; ///< the questions' numbers, from 1, if the teacher has ticked them
    int version = 0;
    Day day; ///< on which it was first marked

    static SheetMark from(const Json& written, const PrintedSheet& sheet);
    Json written() const;
    /// It is known which questions were right.
    bool is_itemised(const PrintedSheet& sheet) const {
        return score == sheet.length() - static_cast<int>(missed.size());
    }
};

/// Homework that has been set. It has its exercises as they were then, whatever becomes of the file.
struct Assignment {
    struct Exercise {
        std::string step;
        Credit source; ///< a step of the course that counts as well
    };

    std::string id;
    std::string lesson; ///< its name
    std::string title;
    std::string school_class; ///< empty for everybody
    Day set_on;
    Day due;
    std::vector<Exercise> exercises;

    /// Due in a week. It takes the place of any that has that lesson for that class.
    static Assignment of(Store& store, const Lesson& lesson, const std::string& title,
                         const std::string& school_class);
    static Assignment from(const GradeItem& item);
    void save(Store& store) const;

    bool is_for(const Profile& pupil) const;
    Score progress_of(const StarsByLesson& stars) const;
};

/// What the teacher has put in place of Catur's own, for one pupil's report.
struct Overrides {
    static constexpr std::size_t longest_comment = 600;

    std::optional<int> mark;
    std::string comment;

    /// The current term's.
    static std::string item_id(Store& store);
    static Overrides from(const Json& written);
    void save(Store& store, const std::string& pupil) const;
};

/// The current term's items that count toward marks, each kind with the oldest first.
struct Gradebook {
    int term = 1;
    std::string overrides_id;
    std::vector<std::pair<std::string, Day>> meetings; ///< with their ids
    std::vector<AskedQuestion> questions;
    std::vector<PrintedSheet> sheets;
    std::vector<Assignment> homework;

    static Gradebook read(Store& store);
    /// Of a pupil with those entries, but for the days on which they were marked away.
    std::vector<std::pair<const AskedQuestion*, ClassAnswer>> answers_in(const GradeEntries& entries) const;
};

std::vector<PrintedSheet> printed_sheets(Store& store);
std::vector<Assignment> assignments(Store& store);

} // namespace catur

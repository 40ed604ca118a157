#pragma once

#include "app/library/material.hpp"
#include "app/library/own_lessons.hpp"
#include "classroom/gradebook/records.hpp"
#include "classroom/teacher_lock.hpp"
#include "store/imported_puzzles.hpp"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace catur {

/// Which of the teacher's lessons and collections the pupils at this computer see. Without a PIN they see them all,
/// except another class's homework.
class HandedOut {
public:
    HandedOut(Store& store, const TeacherLock& lock) : store_(store), lock_(lock) {}

    static std::string key_of(const OwnLesson& own) { return "lesson " + own.identity.name; }
    static std::string key_of(const Collection& collection) { return "collection " + collection.title; }

    bool is_withheld(const std::string& key) const { return lock_.has_pin() && !ledger().keys.contains(key); }
    bool withholds(const Material& material, const OwnLessons& own) const;
    void set(const std::string& key, bool is_handed_out);
    bool reaches(const OwnLesson& own, const std::optional<Profile>& pupil) const;
    std::vector<const OwnLesson*> lessons_for(const OwnLessons& own, const std::optional<Profile>& pupil) const;
    /// Null unless it is that pupil's homework this term. Somebody with no class has every class's.
    const Assignment* assignment_of(const OwnLesson& own, const std::optional<Profile>& pupil) const;

    /// The gradebook has changed.
    void reread() { ledger_.reset(); }

private:
    struct Ledger {
        std::set<std::string> keys;
        std::vector<Assignment> homework;
    };

    const Ledger& ledger() const;

    Store& store_;
    const TeacherLock& lock_;
    mutable std::optional<Ledger> ledger_;
};

} // namespace catur

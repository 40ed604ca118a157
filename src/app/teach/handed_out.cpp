#include "app/teach/handed_out.hpp"

#include "base/lists.hpp"

namespace catur {

const HandedOut::Ledger& HandedOut::ledger() const {
    if (!ledger_) {
        const std::vector<std::string> keys =
            store_.rows({"SELECT substr(key, 12) FROM memos WHERE key GLOB 'handed-out *' AND value = 'yes'"},
                        [](const Record& row) { return row.text(0); });
        ledger_ = Ledger{{keys.begin(), keys.end()}, assignments(store_)};
    }
    return *ledger_;
}

void HandedOut::set(const std::string& key, bool is_handed_out) {
    store_.set_memo("handed-out " + key, is_handed_out ? "yes" : "no");
    reread();
}

bool HandedOut::withholds(const Material& material, const OwnLessons& own) const {
    if (material.kind == Material::Kind::collection)
        return is_withheld(key_of(Collection{material.name}));
    const OwnLesson* lesson = material.kind == Material::Kind::file ? own.at(material.name) : nullptr;
    return lesson != nullptr && is_withheld(key_of(*lesson));
}

const Assignment* HandedOut::assignment_of(const OwnLesson& own, const std::optional<Profile>& pupil) const {
    return first_where(ledger().homework, [&](const Assignment& each) {
        return each.lesson == own.identity.name && (!pupil || pupil->school_class.empty() || each.is_for(*pupil));
    });
}

bool HandedOut::reaches(const OwnLesson& own, const std::optional<Profile>& pupil) const {
    const bool is_for_others = assignment_of(own, {}) != nullptr && assignment_of(own, pupil) == nullptr;
    return own.game || (!is_withheld(key_of(own)) && !is_for_others);
}

std::vector<const OwnLesson*> HandedOut::lessons_for(const OwnLessons& own,
                                                     const std::optional<Profile>& pupil) const {
    std::vector<const OwnLesson*> lessons = own.listed();
    std::erase_if(lessons, [&](const OwnLesson* each) { return !reaches(*each, pupil); });
    return lessons;
}

} // namespace catur

#include "app/class/marking_place.hpp"

#include "app/outcome.hpp"
#include "app/profiles/class_list.hpp"
#include "base/lists.hpp"
#include "classroom/gradebook/meeting.hpp"

#include <set>

namespace catur {

const PrintedSheet* MarkingPlace::sheet() const {
    return first_where(sheets_,
                       [&](const PrintedSheet& each) { return each.id == sheet_id_ || &each == &sheets_.back(); });
}

Outcome MarkingPlace::show() {
    sheets_ = printed_sheets(desk_.store());
    school_class_ = desk_.chosen_class();
    lines_.clear();
    if (sheet() == nullptr)
        return {};
    GradeEntries entries = entries_in(desk_.store(), sheet()->id);
    const std::vector<Profile> pupils = pupils_of(desk_.store(), school_class_);
    for (const Profile& pupil : pupils)
        lines_.push_back({pupil, school_class_ ? profile_title(pupil, pupils) : title_with_class(pupil, pupils),
                          SheetMark::from(entries[pupil.id], *sheet())});
    return {};
}

Outcome MarkingPlace::mark(const command::MarkSheet& wanted) {
    Line* line = first_where(lines_, [&](const Line& each) { return each.pupil.id == wanted.pupil; });
    if (line == nullptr)
        return Outcome::ignored();
    const std::set<int> missed(wanted.missed.begin(), wanted.missed.end());
    line->mark = SheetMark::from(SheetMark{wanted.score,
                                           {missed.begin(), missed.end()},
                                           wanted.version,
                                           line->mark.score ? line->mark.day : Day::today()}
                                     .written(),
                                 *sheet());
    save_entry(desk_.store(), wanted.pupil, sheet()->id, line->mark.written());
    return {};
}

} // namespace catur

#include "classroom/gradebook/meeting.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/gradebook/records.hpp"

#include <algorithm>
#include <utility>

namespace catur {
namespace {

constexpr const char* meeting_memo = "meeting";

} // namespace

std::vector<Profile> pupils_of(Store& store, const std::optional<std::string>& school_class) {
    std::vector<Profile> pupils = profiles_in(store);
    std::erase_if(pupils, [&](const Profile& each) {
        return each.name.empty() || (school_class && !is_same_class(each.school_class, *school_class));
    });
    return pupils;
}

Meeting::Meeting(Store& store, std::optional<std::string> school_class)
    : store_(&store), school_class_(std::move(school_class)),
      id_(id_in_term(store, "meeting " + day_.iso() + (school_class_ ? " " + folded(*school_class_) : ""))) {
    if (const auto item = grade_item(store, id_))
        scores_ = item->details.numbers("scores");
    scores_.resize(std::min<std::size_t>(scores_.size(), most_teams));
    for (int& score : scores_)
        score = std::clamp(score, 0, 999);
    if (!school_class_)
        return;
    for (Profile& pupil : pupils_of(store, school_class_))
        seats_.push_back({std::move(pupil)});
    const auto calls_in = [](const Json& entry) { return std::clamp(entry.number("calls"), 0, 999); };
    for (const GradeItem& earlier : grade_items(store, GradeItem::Kind::meeting)) {
        if (earlier.id == id_ || !is_same_class(earlier.school_class, *school_class_))
            continue;
        GradeEntries entries = entries_in(store, earlier.id);
        for (Seat& seat : seats_)
            seat.earlier_calls += calls_in(entries[seat.pupil.id]);
    }
    GradeEntries entries = entries_in(store, id_);
    for (Seat& seat : seats_) {
        const Json& entry = entries[seat.pupil.id];
        seat.is_away = entry.flag("away");
        seat.team = std::clamp(entry.number("team"), 0, std::max(count_of(scores_) - 1, 0));
        seat.calls = calls_in(entry);
    }
}

std::optional<Meeting> Meeting::current(Store& store) {
    const Json memo = Json::parse(store.memo(meeting_memo).value_or(""));
    if (memo.text("day") != Day::today().iso())
        return std::nullopt;
    return Meeting(store, memo.flag("named") ? std::optional(memo.text("class")) : std::nullopt);
}

void Meeting::begin() const {
    store_->set_memo(meeting_memo, Json()
                                       .text("day", day_.iso())
                                       .flag("named", school_class_.has_value())
                                       .text("class", school_class_.value_or(""))
                                       .line());
}

void Meeting::end(Store& store) {
    store.set_memo(meeting_memo, "");
}

const Meeting::Seat* Meeting::seat_of(const std::string& pupil) const {
    return first_where(seats_, [&](const Seat& seat) { return seat.pupil.id == pupil; });
}

int Meeting::present() const {
    return static_cast<int>(
        std::count_if(seats_.begin(), seats_.end(), [](const Seat& seat) { return !seat.is_away; }));
}

void Meeting::save() const {
    GradeItem item{id_, GradeItem::Kind::meeting, school_class_.value_or(""), day_};
    item.details.numbers("scores", scores_);
    save_item(*store_, item);
}

void Meeting::save(const Seat& seat) const {
    save_entry(*store_, seat.pupil.id, id_,
               Json().flag("away", seat.is_away).number("team", seat.team).number("calls", seat.calls));
}

template <class Change>
void Meeting::change_seat(const std::string& pupil, Change change) {
    if (Seat* seat = first_where(seats_, [&](const Seat& each) { return each.pupil.id == pupil; })) {
        change(*seat);
        save();
        save(*seat);
    }
}

void Meeting::toggle_away(const std::string& pupil) {
    change_seat(pupil, [](Seat& seat) { seat.is_away = !seat.is_away; });
}

void Meeting::move_to_next_team(const std::string& pupil) {
    change_seat(pupil, [&](Seat& seat) { seat.team = (seat.team + 1) % std::max(count_of(scores_), 1); });
}

void Meeting::note_call(const std::string& pupil) {
    change_seat(pupil, [](Seat& seat) { ++seat.calls; });
}

void Meeting::form_teams(int count, Dice& dice) {
    scores_.assign(std::clamp(count, 0, most_teams), 0);
    save();
    std::vector<Seat*> order;
    order.reserve(seats_.size());
    for (Seat& seat : seats_)
        order.push_back(&seat);
    dice.shuffle(order);
    std::stable_partition(order.begin(), order.end(), [](const Seat* seat) { return !seat->is_away; });
    for (int at = 0; at < count_of(order); ++at) {
        order[at]->team = at % std::max(count_of(scores_), 1);
        save(*order[at]);
    }
}

void Meeting::award(int team, int points) {
    if (team < 0 || team >= count_of(scores_))
        return;
    scores_[team] = std::max(scores_[team] + points, 0);
    save();
}

std::string Meeting::pick(Dice& dice) const {
    const auto turns = [](const Seat& seat) { return std::pair(seat.calls, seat.earlier_calls); };
    std::vector<const Seat*> due;
    for (const Seat& seat : seats_) {
        if (seat.is_away || (!due.empty() && turns(seat) > turns(*due.front())))
            continue;
        if (!due.empty() && turns(seat) < turns(*due.front()))
            due.clear();
        due.push_back(&seat);
    }
    return due.empty() ? "" : dice.pick(due)->pupil.id;
}

} // namespace catur

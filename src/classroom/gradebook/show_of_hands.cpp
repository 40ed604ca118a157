#include "classroom/gradebook/show_of_hands.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <utility>

namespace catur {

ShowOfHands::ShowOfHands(Store& store, AskedQuestion asked, const Quiz& quiz)
    : store_(&store), asked_(std::move(asked)) {
    for (const Quiz::Answer& answer : quiz.answers)
        is_right_.push_back(static_cast<char>(answer.right));
    if (const auto saved = grade_item(store, id()))
        asked_ = AskedQuestion::from(*saved);
    asked_.counts.resize(is_right_.size());
    for (int& count : asked_.counts)
        count = std::clamp(count, 0, most_hands);
    for (const auto& [pupil, entry] : entries_in(store, id()))
        if (const int number = whole_number(ClassAnswer::from(entry).value_or(ClassAnswer()).answer).value_or(0);
            number >= 1 && number <= count_of(is_right_))
            hands_[pupil] = number - 1;
}

std::optional<int> ShowOfHands::choice_of(const std::string& pupil) const {
    return hands_.contains(pupil) ? std::optional(hands_.at(pupil)) : std::nullopt;
}

int ShowOfHands::named(int choice) const {
    return static_cast<int>(
        std::count_if(hands_.begin(), hands_.end(), [&](const auto& hand) { return hand.second == choice; }));
}

int ShowOfHands::tally(int choice) const {
    return std::max(named(choice), asked_.counts[choice]);
}

int ShowOfHands::total() const {
    int hands = 0;
    for (int choice = 0; choice < count_of(is_right_); ++choice)
        hands += tally(choice);
    return hands;
}

std::vector<int> ShowOfHands::winning_teams(const Meeting& meeting) const {
    std::vector<int> leads(meeting.scores().size());
    for (const Meeting::Seat& seat : meeting.seats())
        if (const auto choice = choice_of(seat.pupil.id); choice && !leads.empty())
            leads[seat.team] += is_right_[*choice] != 0 ? 1 : -1;
    std::vector<int> teams;
    for (int team = 0; team < count_of(leads); ++team)
        if (leads[team] > 0)
            teams.push_back(team);
    return teams;
}

void ShowOfHands::set_hand(const std::string& pupil, std::optional<int> choice) {
    if (choice == choice_of(pupil))
        return;
    if (choice)
        hands_[pupil] = *choice;
    else
        hands_.erase(pupil);
    save_entry(*store_, pupil, id(),
               choice ? ClassAnswer{is_right_[*choice] != 0, std::to_string(*choice + 1)}.written() : Json());
    save();
}

void ShowOfHands::set_count(int choice, int hands, int most) {
    asked_.counts[choice] = std::clamp(hands, 0, most_hands);
    for (int step = 1; step <= count_of(is_right_); ++step) {
        const int other = (choice + step) % count_of(is_right_);
        asked_.counts[other] = std::max(asked_.counts[other] - std::max(total() - most, 0), 0);
    }
    save();
}

void ShowOfHands::reveal() {
    asked_.is_revealed = true;
    save();
}

void ShowOfHands::save() {
    asked_.unnamed_misses = 0;
    for (int choice = 0; choice < count_of(is_right_); ++choice)
        asked_.unnamed_misses += is_right_[choice] != 0 ? 0 : tally(choice) - named(choice);
    asked_.save(*store_);
}

} // namespace catur

#pragma once

#include "classroom/gradebook/meeting.hpp"
#include "classroom/gradebook/records.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace catur {

/// A class's answers to one quiz. Choices are counted from 0, and changes are saved at once.
class ShowOfHands {
public:
    static constexpr int most_hands = 999;

    /// With whatever has been saved under `asked.id`.
    ShowOfHands(Store& store, AskedQuestion asked, const Quiz& quiz);

    const std::string& id() const { return asked_.id; }
    std::optional<int> choice_of(const std::string& pupil) const;
    /// The names on that choice, or the hands that were counted for it if those are more.
    int tally(int choice) const;
    int total() const;
    bool is_revealed() const { return asked_.is_revealed; }
    /// Those in which more than half of the hands were right.
    std::vector<int> winning_teams(const Meeting& meeting) const;

    /// With no choice, their hand is down.
    void set_hand(const std::string& pupil, std::optional<int> choice);
    /// Where that makes more hands than `most`, the other choices' counts give way.
    void set_count(int choice, int hands, int most);
    void reveal();

private:
    int named(int choice) const;
    void save();

    Store* store_;
    AskedQuestion asked_;
    std::vector<char> is_right_;
    std::map<std::string, int> hands_;
};

} // namespace catur

#pragma once

#include "base/dice.hpp"
#include "store/gradebook.hpp"
#include "store/profiles.hpp"

#include <optional>
#include <string>
#include <vector>

namespace catur {

/// The pupils with a name who are in that class; with no class given, all of them.
std::vector<Profile> pupils_of(Store& store, const std::optional<std::string>& school_class);

/// One class on one day: who is away, who has been called to the board, and the teams. Changes are saved at once.
class Meeting {
public:
    static constexpr int most_teams = 4;

    struct Seat {
        Profile pupil;
        bool is_away = false;
        int team = 0;
        int calls = 0;         ///< today
        int earlier_calls = 0; ///< this term
    };

    /// Today's. With no class there are no names, and hands are only counted.
    Meeting(Store& store, std::optional<std::string> school_class);

    /// The one that was begun today and has not been ended.
    static std::optional<Meeting> current(Store& store);
    void begin() const;
    static void end(Store& store);

    const std::optional<std::string>& school_class() const { return school_class_; }
    const std::string& id() const { return id_; }
    Day day() const { return day_; }
    const std::vector<Seat>& seats() const { return seats_; }
    /// Null if that pupil is not in the class.
    const Seat* seat_of(const std::string& pupil) const;
    int present() const;
    /// One for each team; none if there are no teams.
    const std::vector<int>& scores() const { return scores_; }

    void toggle_away(const std::string& pupil);
    /// Deals the pupils out evenly, by lot. With 0 there are no teams.
    void form_teams(int count, Dice& dice);
    void move_to_next_team(const std::string& pupil);
    void award(int team, int points);

    /// By lot among those present who have had the fewest turns today, and of those the fewest this term. Empty if
    /// nobody is there.
    std::string pick(Dice& dice) const;
    void note_call(const std::string& pupil);

private:
    template <class Change>
    void change_seat(const std::string& pupil, Change change);
    void save() const;
    void save(const Seat& seat) const;

    Store* store_;
    std::optional<std::string> school_class_;
    Day day_ = Day::today();
    std::string id_;
    std::vector<Seat> seats_;
    std::vector<int> scores_;
};

} // namespace catur

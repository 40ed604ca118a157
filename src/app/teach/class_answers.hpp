#pragma once

#include "app/command.hpp"
#include "base/dice.hpp"
#include "classroom/gradebook/meeting.hpp"
#include "classroom/gradebook/show_of_hands.hpp"
#include "classroom/presentation.hpp"

#include <optional>
#include <string>
#include <vector>

namespace catur {

/// A class's part in one presentation: its hands for a quiz, and the pupil who is at the board.
class ClassAnswers {
public:
    /// `lesson_key` is that of the presented lesson. `written` is from written(), or empty.
    ClassAnswers(Store& store, Meeting meeting, const Presentation& presentation, std::string lesson_key,
                 const Json& written);
    Json written() const;

    const Meeting& meeting() const { return meeting_; }
    /// Short, and one for each seat.
    const std::vector<Phrase>& names() const { return names_; }
    /// Null unless a quiz is on show.
    const ShowOfHands* hands() const { return hands_ ? &*hands_ : nullptr; }
    /// The choice that hands are being taken for.
    std::optional<int> choice() const { return choice_; }
    /// Null unless somebody has been called.
    const Meeting::Seat* called() const { return meeting_.seat_of(called_); }
    bool has_tried() const { return !try_id_.empty(); }

    /// True if the action is for the show of hands, and must not reach the lesson.
    bool takes(const Action& action);
    /// The presentation has done that action.
    void follow(const Action& action);
    /// False if it does not fit the moment.
    bool run(const MeetingCommand& command, Dice& dice);
    /// Once a quiz is answered: the tally, and why each wrong choice is wrong.
    void add_tally(Scene& scene) const;

private:
    const Step* step() const;
    AskedQuestion asked(std::string id) const;
    void open_step();
    void send_back();
    void note_try(const Answer& answer);
    bool drop_try();
    void award_winners(int points);
    bool drop_hands();
    void count_hands(int hands);
    bool toggle_hand(const std::string& pupil);
    bool give_the_rest(bool only_counts);

    Store& store_;
    Meeting meeting_;
    const Presentation& presentation_;
    std::string lesson_key_;
    std::vector<Phrase> names_;
    std::size_t step_ = 0;
    std::optional<ShowOfHands> hands_;
    std::optional<int> choice_;
    std::vector<std::string> latest_rest_;
    std::string called_;
    std::string try_id_;
    bool was_try_right_ = false;
};

} // namespace catur

#include "app/teach/class_answers.hpp"

#include "app/profiles/class_list.hpp"
#include "base/dispatch.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "practice/skill.hpp"

namespace catur {

ClassAnswers::ClassAnswers(Store& store, Meeting meeting, const Presentation& presentation, std::string lesson_key,
                           const Json& written)
    : store_(store), meeting_(std::move(meeting)), presentation_(presentation), lesson_key_(std::move(lesson_key)) {
    std::vector<Profile> pupils;
    pupils.reserve(meeting_.seats().size());
    for (const Meeting::Seat& seat : meeting_.seats())
        pupils.push_back(seat.pupil);
    names_ = short_names(pupils);
    open_step();
    if (written.text("meeting") != meeting_.id())
        return;
    called_ = written.text("called");
    try_id_ = written.text("try");
    was_try_right_ = written.flag("right");
    if (const int number = written.number("choice"); hands_ && !presentation_.scene().is_settled() && number >= 1 &&
                                                     number <= count_of(presentation_.scene().choices))
        choice_ = number - 1;
}

Json ClassAnswers::written() const {
    Json json;
    json.text("meeting", meeting_.id()).number("choice", choice_.value_or(-1) + 1);
    json.text("called", called_).text("try", try_id_).flag("right", was_try_right_);
    return json;
}

const Step* ClassAnswers::step() const {
    const Scene& scene = presentation_.scene();
    return scene.summary ? nullptr : &presentation_.runner().lesson().steps[scene.step];
}

AskedQuestion ClassAnswers::asked(std::string id) const {
    return {std::move(id), meeting_.school_class().value_or(""), meeting_.day(),
            QuestionRef::of(*step(), lesson_key_)};
}

void ClassAnswers::send_back() {
    called_.clear();
    try_id_.clear();
}

void ClassAnswers::open_step() {
    step_ = presentation_.scene().step;
    hands_.reset();
    latest_rest_.clear();
    choice_.reset();
    send_back();
    const Quiz* quiz = step() != nullptr ? std::get_if<Quiz>(&step()->body) : nullptr;
    if (quiz == nullptr)
        return;
    // Asked again after its answer, it starts with no hands: the old ones would show the class who was wrong.
    const std::string stem = "question " + digest(meeting_.id() + asked("").question.written().line()) + " ";
    for (int time = 1; !hands_ || hands_->is_revealed(); ++time) {
        const std::string id = stem + std::to_string(time);
        if (hands_ && presentation_.scene().is_settled() && !grade_item(store_, id))
            break;
        hands_.emplace(store_, asked(id), *quiz);
    }
}

bool ClassAnswers::takes(const Action& action) {
    if (!hands_ || presentation_.scene().is_settled())
        return false;
    if (const auto* chosen = std::get_if<action::Choose>(&action)) {
        if (chosen->index < presentation_.scene().choices.size())
            choice_ = static_cast<int>(chosen->index);
        return true;
    }
    // A hint rules a choice out, which would point at those who took it.
    return is_one_of<action::Hint>(action) && hands_->total() > 0;
}

void ClassAnswers::follow(const Action& action) {
    if (presentation_.scene().step != step_ || is_one_of<action::Restart>(action))
        return open_step();
    if (hands_ && presentation_.scene().is_settled()) {
        choice_.reset();
        send_back();
        if (hands_->total() > 0 && !hands_->is_revealed()) {
            hands_->reveal();
            award_winners(1);
        }
    } else if (is_one_of<action::Reveal, action::Next, action::Hint>(action)) {
        send_back();
    } else if (const auto& answer = presentation_.runner().answer();
               !hands_ && is_one_of<action::Try, action::Touch, action::Type, action::Choose>(action)) {
        // Whatever is played after their try is the class's, and their name must not stand over it.
        if (has_tried())
            send_back();
        else if (answer && called() != nullptr &&
                 (answer->outcome == AnswerOutcome::solved || is_mistake(answer->outcome)))
            note_try(*answer);
    }
}

void ClassAnswers::award_winners(int points) {
    for (const int team : hands_->winning_teams(meeting_))
        meeting_.award(team, points);
}

bool ClassAnswers::drop_hands() {
    if (!hands_ || !hands_->is_revealed())
        return false;
    award_winners(-1);
    delete_item(store_, hands_->id());
    return true;
}

void ClassAnswers::note_try(const Answer& answer) {
    // Such a step says which move to try, so it shows nothing of the pupil.
    if (const auto* task = std::get_if<Task>(&step()->body); task != nullptr && task->as<goal::Try>() != nullptr)
        return send_back();
    try_id_ = random_id();
    was_try_right_ = answer.outcome == AnswerOutcome::solved;
    const std::string rule = answer.outcome == AnswerOutcome::refused
                                 ? rule_broken({.rule = answer.rule, .fen = answer.fen, .answer = answer.text})
                                 : "";
    asked(try_id_).save(store_);
    save_entry(store_, called_, try_id_, ClassAnswer{was_try_right_, answer.text, rule, answer.fen}.written());
    if (was_try_right_)
        meeting_.award(called()->team, 1);
}

bool ClassAnswers::drop_try() {
    if (called() == nullptr)
        return false;
    if (!has_tried()) {
        send_back();
        return true;
    }
    delete_item(store_, std::exchange(try_id_, {}));
    if (was_try_right_)
        meeting_.award(called()->team, -1);
    // After a slip of the finger, the turn is still theirs.
    if (presentation_.scene().is_settled())
        send_back();
    return true;
}

bool ClassAnswers::toggle_hand(const std::string& pupil) {
    if (!choice_ || meeting_.seat_of(pupil) == nullptr)
        return false;
    std::erase(latest_rest_, pupil);
    hands_->set_hand(pupil, hands_->choice_of(pupil) == choice_ ? std::nullopt : choice_);
    return true;
}

bool ClassAnswers::give_the_rest(bool only_counts) {
    if (!choice_)
        return false;
    if (only_counts) {
        count_hands(hands_->tally(*choice_) + std::max(meeting_.present() - hands_->total(), 0));
        return true;
    }
    std::vector<std::string> rest;
    for (const Meeting::Seat& seat : meeting_.seats())
        if (!seat.is_away && !hands_->choice_of(seat.pupil.id))
            rest.push_back(seat.pupil.id);
    const bool takes_back =
        rest.empty() && !latest_rest_.empty() && hands_->choice_of(latest_rest_.front()) == choice_;
    if (!rest.empty())
        latest_rest_ = rest;
    for (const std::string& pupil : latest_rest_)
        hands_->set_hand(pupil, takes_back ? std::nullopt : choice_);
    // Hands that were only counted would now be there twice.
    count_hands(0);
    return true;
}

void ClassAnswers::count_hands(int hands) {
    hands_->set_count(*choice_, hands, names_.empty() ? ShowOfHands::most_hands : meeting_.present());
}

bool ClassAnswers::run(const MeetingCommand& command, Dice& dice) {
    return dispatch(
        command,
        [&](const command::ToggleAway& wanted) {
            meeting_.toggle_away(wanted.pupil);
            std::erase(latest_rest_, wanted.pupil);
            if (hands_ && !presentation_.scene().is_settled())
                hands_->set_hand(wanted.pupil, std::nullopt);
            if (called_ == wanted.pupil)
                send_back();
            return true;
        },
        [&](command::FormTeams wanted) {
            meeting_.form_teams(wanted.count, dice);
            return true;
        },
        [&](const command::ChangeTeam& wanted) {
            meeting_.move_to_next_team(wanted.pupil);
            return true;
        },
        [&](command::AwardPoints wanted) {
            meeting_.award(wanted.team, wanted.points);
            return true;
        },
        [&](const command::CallPupil& wanted) {
            send_back();
            called_ = wanted.pupil.empty() ? meeting_.pick(dice) : wanted.pupil;
            meeting_.note_call(called_);
            return true;
        },
        [&](command::DropTry) { return drop_try(); }, [&](command::DropHands) { return drop_hands(); },
        [&](const command::ToggleHand& wanted) { return toggle_hand(wanted.pupil); },
        [&](command::CountHands wanted) {
            if (choice_)
                count_hands(wanted.hands);
            return choice_.has_value();
        },
        [&](command::GiveTheRest wanted) { return give_the_rest(wanted.only_counts); },
        [&](command::PutHandsAway) { return std::exchange(choice_, std::nullopt).has_value(); },
        [](const auto&) { return false; });
}

void ClassAnswers::add_tally(Scene& scene) const {
    if (!hands_ || !scene.is_settled() || hands_->total() == 0)
        return;
    const Quiz& quiz = std::get<Quiz>(step()->body);
    // The tally takes the room of the step's words, so what the author says at the end joins the answer.
    scene.words = {};
    if (scene.feedback)
        scene.feedback->text = Phrase::sentences({scene.feedback->text, step()->done});
    if (scene.feedback && scene.feedback->text.empty())
        scene.feedback.reset();
    for (int at = 0; at < count_of(scene.choices); ++at) {
        Choice& choice = scene.choices[at];
        const Quiz::Answer& answer = quiz.answers[at];
        choice.hands = hands_->tally(at);
        if (answer.right)
            continue;
        choice.status = Choice::Status::ruled_out;
        const auto has_same_reason = [&](const Quiz::Answer& other) {
            return other.right && other.why.text == answer.why.text;
        };
        choice.why = any_of(quiz.answers, has_same_reason) ? Phrase() : answer.why.text;
    }
}

} // namespace catur

// The part of the App that keeps children out of the teacher's places and commands.

#include "app/app.hpp"
#include "base/dispatch.hpp"

#include <utility>

namespace catur {
namespace {

template <class... Kinds>
bool is_command(const Command& command) {
    return ((command_as<Kinds>(command) != nullptr) || ...);
}

template <class... Families>
bool is_of_family(const Command& command) {
    return (std::holds_alternative<Families>(command) || ...);
}

} // namespace

/// Going to a teacher's place is not among these, since keep_children_out() sees to that by whatever way it
/// happens.
bool App::needs_pin(const Command& command) const {
    using Kind = command::Export::Kind;
    if (const auto* wanted = command_as<command::Export>(command))
        return wanted->kind == Kind::backup || (wanted->kind == Kind::all_results && !is_saving_in_vain());
    if (const auto* wanted = command_as<command::RenameProfile>(command))
        return !wanted->id.empty() && wanted->id != learner_.progress().id();
    return (is_of_family<AuthorCommand, ClassListCommand, MeetingCommand, GradebookCommand>(command) &&
            !is_command<command::TryStep>(command)) ||
           is_command<command::AddClassList, command::DeleteProfile, command::EmptyBin, command::MergeProfiles,
                      command::UnmergeProfile, command::KeepApart, command::SetPin, command::RemovePin>(command);
}

void App::keep_children_out() {
    if (needs_learner(screen()))
        desk_.lock().lock();
    if (!is_locked() || !places_.top().is_for_teacher())
        return;
    after_pin_ = command::Reopen{written_places()};
    apply(Outcome::going(
        PlaceStack::back_to(places_.find([](const Place& each) { return !each.is_for_teacher(); }).value_or(0))));
}

/// What a pupil has brought in a file has been handed out, wherever that was.
void App::note_opened_by_pupil(const Command& command) {
    const Material* material = places_.top().material();
    if (!is_locked() || material == nullptr)
        return;
    if (const auto* practice = command_as<command::Practise>(command);
        practice != nullptr && !practice->collection.empty())
        desk_.handed_out().set(HandedOut::key_of(Collection{practice->collection}), true);
    else if (const OwnLesson* own =
                 is_command<command::StartLesson>(command) && material->kind == Material::Kind::file
                     ? library_.own().at(material->name)
                     : nullptr)
        desk_.handed_out().set(HandedOut::key_of(*own), true);
}

Outcome App::unlock(const std::string& digits) {
    TeacherLock& lock = desk_.lock();
    const bool was_lapsing = lock.lapses_on().has_value();
    pin_refusal_ = lock.unlock(digits);
    if (!pin_refusal_.empty())
        return Outcome::ignored();
    Outcome outcome = Outcome::running({std::exchange(after_pin_, std::nullopt).value_or(command::Refresh{})});
    if (!lock.has_pin() || was_lapsing)
        outcome.notices.push_back({Tone::note, say(lock.has_pin() ? "lock.lapse-stopped" : "lock.removed")});
    return outcome;
}

Outcome App::handle(const LockCommand& command) {
    TeacherLock& lock = desk_.lock();
    pin_refusal_ = {};
    return dispatch(
        command,
        [&](command::AskForPin) {
            if (is_locked() && !after_pin_)
                after_pin_ = command::Refresh{};
            return Outcome();
        },
        [&](const command::Unlock& wanted) { return unlock(wanted.digits); },
        [&](command::CancelPin) {
            after_pin_.reset();
            rescue_code_.clear();
            return Outcome();
        },
        [&](command::Lock) {
            lock.lock();
            return Outcome::going({1, {Screen::classroom}});
        },
        [&](const command::SetPin& wanted) {
            rescue_code_ = lock.set_pin(wanted.digits).value_or("");
            return rescue_code_.empty() ? Outcome::ignored() : Outcome();
        },
        [&](command::RemovePin) {
            lock.remove_pin();
            return Outcome::good_news(say("lock.removed"));
        },
        [&](command::LetPinLapse) {
            lock.start_lapse();
            return Outcome();
        });
}

} // namespace catur

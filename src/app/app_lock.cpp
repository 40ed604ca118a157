// The part of the App that keeps children out of the teacher's places and commands.

#include "app/app.hpp"
#include "base/dispatch.hpp"
#include "base/lists.hpp"

#include <utility>

namespace catur {
namespace {

template <class... Kinds>
bool is_command(const Command& command) {
    return ((command_as<Kinds>(command) != nullptr) || ...);
}

/// Anybody can sit down as anybody, so a name, and a place in a class, are the teacher's to change.
bool alters_a_class(const Command& command, const Roster& roster, const Progress& seated) {
    const auto is_a_class = [&](const std::string& typed) {
        const std::string school_class = tidy_name(typed);
        return !school_class.empty() && any_of(roster.profiles(), [&](const Profile& each) {
            return is_same_class(each.school_class, school_class);
        });
    };
    if (const auto* added = command_as<command::AddProfile>(command))
        return is_a_class(added->school_class);
    const auto* renaming = command_as<command::RenameProfile>(command);
    if (renaming == nullptr)
        return false;
    const Profile* old = roster.find(renaming->id.empty() ? seated.id() : renaming->id);
    return (old != nullptr && !old->name.empty()) || is_a_class(renaming->school_class);
}

} // namespace

/// Going to a teacher's place is not among these, since keep_children_out() sees to that by whatever way it
/// happens.
bool App::needs_pin(const Command& command) const {
    using Kind = command::Export::Kind;
    if (const auto* wanted = command_as<command::Export>(command))
        return wanted->kind == Kind::backup || (wanted->kind == Kind::all_results && !is_saving_in_vain());
    if (const auto* wanted = command_as<command::Present>(command))
        return desk_.handed_out().withholds(wanted->material, library_.own());
    if (is_one_of<MeetingCommand>(command))
        return is_left_to_pupils();
    return alters_a_class(command, roster_, learner_.progress()) ||
           (is_one_of<AuthorCommand, ClassListCommand, GradebookCommand>(command) &&
            !is_command<command::TryStep>(command)) ||
           is_command<command::AddClassList, command::DeleteProfile, command::EmptyBin, command::MergeProfiles,
                      command::UnmergeProfile, command::KeepApart, command::RestoreBackup>(command);
}

bool App::is_barred(const Place& place) const {
    const bool is_for_lesson = place.is_presented() || place.screen() == Screen::tournament;
    return place.is_for_teacher() && (is_for_lesson ? is_left_to_pupils() : is_locked());
}

void App::keep_children_out(Screen before) {
    if (needs_learner(screen()) || (screen() == Screen::profiles && before != Screen::profiles))
        desk_.lock().lock();
    else if (places_.top().is_presented())
        desk_.lock().lock_for_teaching();
    if (!is_barred(places_.top()))
        return;
    after_pin_ = command::Reopen{written_places()};
    apply(Outcome::going(
        PlaceStack::back_to(places_.find([&](const Place& each) { return !is_barred(each); }).value_or(0))));
}

/// What a pupil has brought in a file has been handed out, wherever that was.
void App::note_opened_by_pupil(const Command& command) {
    const Material* material = places_.top().material();
    if (!is_left_to_pupils() || material == nullptr)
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
    const Command wanted = std::exchange(after_pin_, std::nullopt).value_or(command::Refresh{});
    if (is_command<command::RemovePin>(wanted))
        lock.remove_pin();
    Outcome outcome = Outcome::running({wanted});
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
            rescue_code_ = lock.has_pin() ? "" : lock.set_pin(wanted.digits).value_or("");
            return rescue_code_.empty() ? Outcome::ignored() : Outcome();
        },
        [&](command::RemovePin wanted) {
            if (lock.has_pin())
                after_pin_ = wanted;
            return Outcome();
        },
        [&](command::LetPinLapse) {
            lock.start_lapse();
            return Outcome();
        });
}

} // namespace catur

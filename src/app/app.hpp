#pragma once

#include "app/files/file_commands.hpp"
#include "app/places/place_maker.hpp"
#include "app/safekeeping.hpp"
#include "language/catalogue.hpp"

namespace catur {

/// All that the window and text mode share. Front ends look at it, and change it only by running commands.
class App {
public:
    struct Start {
        std::shared_ptr<Store> store;
        std::optional<Profile> profile; ///< if none is given, it is the only one there is; of several, the app asks
        std::string language;           ///< overrides the saved choice for this run
        std::uint32_t seed = 0;
        bool is_in_browser = false; ///< where the data folder is nothing that a user can open
        bool heeds_pin = true;      ///< false for a command that only reads or writes files
    };

    /// What a front end learns from running a command.
    struct Reply {
        Status status = Status::done;
        std::optional<std::string> clipboard;

        bool is_done() const { return status == Status::done; }
    };

    App(Course course, const Start& start);
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// All that it has changed is saved by the time that it returns. One that needs a learner waits for one.
    Reply run(const Command& command);
    /// Runs the command that Catur was started for.
    void launch(const Command& command);
    /// Does a slice of the thinking that `command` needs. True once running it would keep nobody waiting.
    bool is_ready_for(const Command& command) const;
    /// Does a slice of the long work.
    void work();
    /// Last of all: backs the progress up.
    void close() { safekeeping_.close(); }

    const PlaceStack& places() const { return places_; }
    /// The place on show, or null if it is not of that kind.
    template <class Kind>
    const Kind* place() const {
        return dynamic_cast<const Kind*>(&places_.top());
    }
    Screen screen() const { return places_.top().screen(); }
    /// Null on the screens without a board.
    const Scene* scene() const { return places_.top().scene(); }
    /// For command::Reopen. Empty while a command waits for a learner.
    std::string written_places() const;

    const Library& library() const { return library_; }
    const Learner& learner() const { return learner_; }
    const Roster& roster() const { return roster_; }
    const Desk& desk() const { return desk_; }
    const Catalogue& catalogue() const { return catalogue_; }
    bool is_in_browser() const { return is_in_browser_; }

    /// The oldest first. Good news goes with the next command, and the rest on leaving the place.
    const std::vector<Notice>& notices() const { return notices_; }
    /// Of faults that last, such as that nothing can be saved.
    std::vector<Phrase> warnings() const;
    /// What is learnt now is only in memory.
    bool is_saving_in_vain() const { return store_->has_unsaved() || !front_end_warning_.empty(); }
    /// There is a teacher's PIN, and it has not been given.
    bool is_locked() const { return heeds_pin_ && desk_.lock().is_locked(); }
    /// It is locked, and not only because a lesson has been presented.
    bool is_left_to_pupils() const { return is_locked() && !desk_.lock().is_teaching(); }
    /// Something waits for command::Unlock.
    bool asks_for_pin() const { return after_pin_.has_value(); }
    /// Why the latest Unlock was refused.
    const Phrase& pin_refusal() const { return pin_refusal_; }
    /// Of the PIN that has just been set, until command::CancelPin.
    const std::string& rescue_code() const { return rescue_code_; }
    bool has_quit() const { return has_quit_; }
    /// When it next needs a Tick.
    std::optional<double> wake_at() const;
    const std::optional<FileRequest>& file_request() const { return file_requests_.pending(); }
    /// The one under way, or null.
    const Chore* chore() const { return chores_.empty() ? nullptr : chores_.front().chore.get(); }
    bool has_work() const { return chore() != nullptr || library_.own().has_unread() || store_->is_backing_up(); }
    /// What launch() was given has failed: at once, in a chore, or after waiting for a learner.
    bool has_launch_failed() const { return has_launch_failed_; }

private:
    struct Queued {
        std::unique_ptr<Chore> chore;
        bool is_of_launch = false;
    };
    struct Waiting {
        Command command;
        bool is_of_launch = false;
    };

    // app.cpp
    Outcome handle(const Command& command);
    Outcome act(const Action& action);
    Outcome handle(const AppCommand& command);
    Outcome handle(const BackgroundCommand& command);
    Outcome handle(const SettingCommand& command);
    Outcome handle(const FileCommand& command);
    Reply perform(const Command& command);
    Reply apply(Outcome outcome);
    void tell(Notice notice);
    Reply finish(Queued done, bool was_cancelled);
    void set_language(const std::string& language);

    // app_places.cpp
    Outcome go(Route route);
    Outcome seat(const std::string& id);
    Outcome reopen(const Json& written, bool is_from_store);
    Outcome reopen(const command::Reopen& wanted);
    Outcome reload_changed_lesson();
    void save_places();
    void pin_language();

    // app_lock.cpp
    Outcome handle(const LockCommand& command);
    Outcome unlock(const std::string& digits);
    bool needs_pin(const Command& command) const;
    void note_opened_by_pupil(const Command& command);
    bool is_barred(const Place& place) const;
    void keep_children_out(Screen before);

    // app_records.cpp
    Outcome follow_store();
    void catch_up_with_store();
    bool unseat_if_deleted();
    Outcome quit(command::Quit wanted);

    std::shared_ptr<Store> store_;
    Library library_;
    Learner learner_;
    Roster roster_;
    Desk desk_;
    PlaceMaker maker_{library_, learner_, roster_, desk_};
    PlaceStack places_;
    Dice dice_;
    bool is_in_browser_;
    bool is_language_given_;
    Catalogue catalogue_;
    /// It was switched where nobody can tell by whom, so it is the learner's only if they stay.
    bool is_language_unclaimed_ = false;

    Safekeeping safekeeping_{*store_, !is_in_browser_};
    int store_revision_ = store_->revision();
    bool has_worked_ = false;       ///< since the store was last looked at
    bool has_unsaved_work_ = false; ///< that is in no file saved elsewhere either
    bool has_quit_ = false;

    bool keeps_places_ = false;
    std::string saved_places_;
    std::optional<Waiting> waiting_;
    bool heeds_pin_;
    std::optional<Command> after_pin_;
    Phrase pin_refusal_;
    std::string rescue_code_;
    std::vector<Notice> notices_;
    Phrase front_end_warning_;
    FileRequests file_requests_;
    std::vector<Queued> chores_;
    bool is_launching_ = false;
    bool has_launch_failed_ = false;
};

} // namespace catur

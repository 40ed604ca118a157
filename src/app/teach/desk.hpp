#pragma once

#include "app/command.hpp"
#include "app/teach/handed_out.hpp"
#include "classroom/game_list.hpp"
#include "classroom/teacher_lock.hpp"
#include "classroom/teaching_board.hpp"
#include "store/store.hpp"

namespace catur {

struct ClassSurvey;

/// What the teacher has out: one board, one list of games and one class. They belong to the computer and to no
/// profile, and are as they were left after a restart.
class Desk {
public:
    /// What became of proving the board as one kind of step.
    struct Trial {
        std::size_t recipe = 0;
        Phrase fault; ///< empty if it makes such a step
        bool gives_answer_away = false;
    };

    explicit Desk(Store& store) : store_(store), lock_(store), handed_out_(store, lock_) {}
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;

    Store& store() { return store_; }

    /// Read from the store when first asked for.
    TeachingBoard& board();
    /// Only once it has been on show.
    const TeachingBoard& board() const { return board_.value(); }
    void save_board();
    /// Puts a game of a file on the board. True if the teacher has changed it before: it then has those changes,
    /// and Undo takes them off.
    bool load_game(GameTree tree);

    /// Null until one has been opened in this run.
    const std::shared_ptr<GameList>& games() const { return games_; }
    /// The list is still to be read.
    void open_games(const command::ListGames& source);
    /// The list that was opened last, if it can still be had.
    std::optional<command::ListGames> latest_games();

    const std::optional<Trial>& trial() const { return trial_; }
    void set_trial(Trial trial) { trial_ = std::move(trial); }

    /// The class that was looked at last, or else the only one there is; none for all of them.
    std::optional<std::string> chosen_class() const;
    void choose_class(const std::optional<std::string>& school_class);
    /// The pupils' progress, for as long as some screen of the class has it.
    std::weak_ptr<ClassSurvey>& survey() { return survey_; }

    const TeacherLock& lock() const { return lock_; }
    TeacherLock& lock() { return lock_; }
    const HandedOut& handed_out() const { return handed_out_; }
    HandedOut& handed_out() { return handed_out_; }

private:
    Store& store_;
    std::optional<TeachingBoard> board_;
    std::string saved_board_; ///< as it was last written to the store
    std::shared_ptr<GameList> games_;
    std::optional<Trial> trial_;
    std::weak_ptr<ClassSurvey> survey_;
    TeacherLock lock_;
    HandedOut handed_out_;
};

} // namespace catur

#pragma once

#include "app/command.hpp"
#include "classroom/game_list.hpp"
#include "classroom/teaching_board.hpp"
#include "store/store.hpp"

namespace catur {

/// What the teacher has out: one board and one list of games. They belong to the computer and to no profile, and
/// are as they were left after a restart.
class Desk {
public:
    /// What became of proving the board as one kind of step.
    struct Trial {
        std::size_t recipe = 0;
        Phrase fault; ///< empty if it makes such a step
        bool gives_answer_away = false;
    };

    explicit Desk(Store& store) : store_(store) {}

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

    /// The class that was looked at last; none for all of them.
    const std::optional<std::string>& chosen_class() const { return chosen_class_; }
    void choose_class(std::optional<std::string> school_class) { chosen_class_ = std::move(school_class); }

private:
    Store& store_;
    std::optional<TeachingBoard> board_;
    std::string saved_board_; ///< as it was last written to the store
    std::shared_ptr<GameList> games_;
    std::optional<Trial> trial_;
    std::optional<std::string> chosen_class_;
};

} // namespace catur

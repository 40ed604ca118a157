#pragma once

#include "app/class/class_overview.hpp"
#include "app/command.hpp"
#include "classroom/game_list.hpp"
#include "classroom/presentation.hpp"

namespace catur {

/// What the teacher has open. None of it belongs to a profile, or counts toward one.
struct Teacher {
    std::optional<TeachingBoard> board; ///< read from the store when it is first shown
    std::string saved_board;            ///< as it was last written to the store
    std::optional<Presentation> presentation;
    Screen presented_from = Screen::classroom;

    std::shared_ptr<GameList> games;
    std::string query;
    std::vector<std::size_t> found_games;

    ClassOverview overview;
    std::vector<ClassRule> class_rules;
};

class App;

/// The same board as it was left, even after a restart.
TeachingBoard& board_of(App& app);
bool present(App& app, const SharedLesson& lesson, std::size_t step);
bool act_on_board(App& app, const Action& action);
bool show_on_board(App& app, TeachingBoard::State state);
/// Lists the games as they are read; a single one goes straight to the board.
bool open_games(App& app, std::string name, std::string text, const Alphabet& alphabet = english_letters);
/// Null, and a complaint, if it cannot be had.
SharedLesson lesson_for(App& app, const Material& material);

/// Reads every pupil's attempts, a few pupils at a time.
void survey_class(App& app);
void import_results(App& app, std::vector<std::filesystem::path> files);

} // namespace catur

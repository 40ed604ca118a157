#pragma once

#include "app/profiles/settings.hpp"
#include "app/teach/teacher_command.hpp"
#include "play/match.hpp"
#include "practice/theme.hpp"
#include "scene/action.hpp"

#include <filesystem>

namespace catur {

enum class Screen : std::uint8_t {
    welcome,
    profiles,
    course,
    practice,
    progress,
    settings,
    lesson,
    rule_list,
    rule,
    classroom,
    board,
    presentation,
    games,
    pupils,
    play,
    match
};

namespace command {

/// One of the screens that need nothing to be open.
struct Show {
    Screen screen = Screen::course;
};
/// The lesson that the course screen recommends, where the learner left it.
struct Continue {};
/// The first unfinished part of the short path.
struct PlayTonight {};
/// What follows the lesson or the set that has ended.
struct NextLesson {};
struct OpenLesson {
    std::string name;
};
struct OpenOwnLesson {
    std::filesystem::path file;
};
/// Opens the rule book: at the rule about `topic`, or at its list if that is empty.
struct ShowRule {
    std::string topic;
};
struct SearchRules {
    std::string query;
};
/// Leaves the rule book for the screen that it was opened from.
struct Return {};
struct DismissNotice {};
struct CancelChore {};

struct AskForFile {
    enum class Kind : std::uint8_t { puzzles, games, lessons, results };
    Kind kind = Kind::puzzles;
};
/// These three answer a FileRequest.
struct CancelFile {};

/// The front end has saved the file in its own way.
struct FileSaved {};
struct SaveFile {
    std::filesystem::path path;
    bool replaces = false;
};
/// Chosen or dropped on the window. Each is opened as what it holds.
struct OpenFiles {
    std::vector<std::filesystem::path> paths;
    std::optional<AskForFile::Kind> as; ///< settles whether a study is games or a lesson
};

struct SetLanguage {
    std::string code;
};
struct SetTextZoom {
    int percent = 100;
};
struct SetReducedMotion {
    bool reduced = false;
};

struct SetAppearance {
    Appearance appearance = Appearance::light;
};

struct SetMuted {
    bool muted = false;
};

struct ChooseProfile {
    std::string id;
};
/// Makes one and starts learning as it.
struct AddProfile {
    std::string name;
    std::string school_class;
};
struct AddClassList {
    std::string names;
    std::string school_class;
};
struct RenameProfile {
    std::string id; ///< empty for whoever is learning
    std::string name;
    std::string school_class;
};
struct DeleteProfile {
    std::string id;
};

/// With no theme, the set that suits the learner.
struct Practise {
    std::optional<Theme> theme;
    std::string rule; ///< for a drill to dwell on
};
struct OpenPuzzle {
    std::string id;
};

struct StartGame {
    std::string game = "chess";
    std::string fen;           ///< empty for the game's own start
    std::optional<Color> side; ///< the learner's; none for the side to move
    bool is_for_two = false;
    int level = weakest_level;
    bool has_coach = true;
    int clock_minutes = 0;
};
struct ResumeGame {};
/// Its turning points, as puzzles.
struct ReviewGame {};
struct ExportGame {};
struct PresentGame {
    std::string game;
};

} // namespace command

using WayCommand =
    std::variant<command::Show, command::Continue, command::PlayTonight, command::NextLesson, command::OpenLesson,
                 command::OpenOwnLesson, command::ShowRule, command::SearchRules, command::Return,
                 command::DismissNotice, command::CancelChore>;
using SettingCommand = std::variant<command::SetLanguage, command::SetTextZoom, command::SetReducedMotion,
                                    command::SetMuted, command::SetAppearance>;
using ProfileCommand = std::variant<command::ChooseProfile, command::AddProfile, command::AddClassList,
                                    command::RenameProfile, command::DeleteProfile>;
using PracticeCommand = std::variant<command::Practise, command::OpenPuzzle>;
using PlayCommand = std::variant<command::StartGame, command::ResumeGame, command::ReviewGame, command::ExportGame,
                                 command::PresentGame>;
using FileCommand = std::variant<command::AskForFile, command::CancelFile, command::FileSaved, command::SaveFile,
                                 command::OpenFiles>;

/// All that a front end can ask of the App. An Action goes to whatever board is on show.
using Command =
    std::variant<Action, WayCommand, SettingCommand, ProfileCommand, PracticeCommand, FileCommand, BoardCommand,
                 TeachingCommand, AuthorCommand, ClassCommand, ExportCommand, PlayCommand, MatchCommand>;

} // namespace catur

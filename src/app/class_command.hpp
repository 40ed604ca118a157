#pragma once

#include "base/dates.hpp"
#include "classroom/class_table.hpp"
#include "tournament/tournament.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace catur {

// The commands with which a teacher runs a class and keeps its record. Pupils are named by their profiles' ids.
namespace command {

// The class's screens

struct ChooseClass {
    std::optional<std::string> school_class;
};
struct ShowPupil {
    std::string id;
};
/// Opens that pupil's mistakes at one of them.
struct ShowMistake {
    std::string pupil;
    std::size_t at = 0;
};
struct ShowHomework {
    std::string id;
};
/// Presents drills on the weak rules of the class on show.
struct QuickQuiz {};
/// Results files have been read, which had these pupils in them.
struct ShowResults {
    std::vector<std::string> pupils;
};

// A class list

struct PreviewClassList {
    std::string text;
    std::string school_class;
};
struct SetListColumn {
    std::size_t column = 0;
    ClassTable::Use use = ClassTable::Use::none;
};
struct ToggleListLine {
    std::size_t line = 0;
};
struct SetListClass {
    std::string school_class;
};
struct UseClassList {};

// While presenting

/// With no class, hands are only counted.
struct MeetClass {
    std::optional<std::string> school_class;
};
struct DismissClass {};
struct ToggleAway {
    std::string pupil;
};
struct FormTeams {
    int count = 0;
};
struct ChangeTeam {
    std::string pupil;
};
struct AwardPoints {
    int team = 0;
    int points = 1;
};
/// With no pupil, by lot.
struct CallPupil {
    std::string pupil;
};
/// Sends the pupil back to their seat, or takes their try off the record if they have had it.
struct DropTry {};
/// These three are for the choice that was touched last.
struct ToggleHand {
    std::string pupil;
};
struct CountHands {
    int hands = 0;
};
/// If nobody is left, it moves those that it was given last, or takes them back.
struct GiveTheRest {
    bool only_counts = false;
};
/// Takes a quiz whose answer has been shown off the record, and asks it again.
struct DropHands {};
/// Back to the question in full.
struct PutHandsAway {};

// The gradebook

struct OpenSheet {
    std::string id;
};
/// With no score, the mark is taken away.
struct MarkSheet {
    std::string pupil;
    std::optional<int> score;
    std::vector<int> missed;
    int version = 0;
};
/// Records the lesson as homework, and offers the pupils' copy.
struct AssignHomework {
    std::filesystem::path file;
    std::string title;
    std::optional<std::string> school_class; ///< none for the class that was looked at last
    std::optional<Day> due;                  ///< none for a week from now
};
struct ChangeHomework {
    std::string id;
    std::string school_class;
    Day due;
};
/// A worksheet, homework or a tournament, with all that was entered for it.
struct DeleteGradeItem {
    std::string id;
};
/// With no mark, the one that is worked out stands.
struct OverrideMark {
    std::string pupil;
    std::optional<int> mark;
};
struct SetComment {
    std::string pupil;
    std::string comment;
};
struct SetTerm {
    int term = 1;
};
/// Whether pupils at this computer see one of the teacher's lessons or collections while there is a PIN.
struct ShowToPupils {
    std::string key;
    bool shows = true;
};

// A tournament

struct StartTournament {
    Tournament::System system = Tournament::System::swiss;
};
/// With no id, the page that starts a new one.
struct OpenTournament {
    std::string id;
};
struct ViewTournament {
    enum class View : std::uint8_t { pairings, standings, players };

    View view = View::pairings;
    std::optional<std::size_t> round; ///< none for the latest
};
/// With no pupil, everybody.
struct SetPresent {
    std::string pupil;
    bool is_present = true;
};
struct PairRound {};
struct FinishTournament {};
/// Takes the latest round back, if it has no results.
struct DropRound {};
/// Of a game in the round on show.
struct SetResult {
    std::size_t board = 0;
    Pairing::Result result = Pairing::Result::open;
};

// The teacher's PIN

struct AskForPin {};
/// The PIN, or the rescue code.
struct Unlock {
    std::string digits;
};
/// Stops asking for the PIN, and stops showing the rescue code.
struct CancelPin {};
struct Lock {};
/// Only while there is none.
struct SetPin {
    std::string digits;
};
/// It asks for the PIN first, even if that has been given.
struct RemovePin {};
struct LetPinLapse {};

} // namespace command

using ClassCommand = std::variant<command::ChooseClass, command::ShowPupil, command::ShowMistake,
                                  command::ShowHomework, command::QuickQuiz, command::ShowResults>;
using ClassListCommand = std::variant<command::PreviewClassList, command::SetListColumn, command::ToggleListLine,
                                      command::SetListClass, command::UseClassList>;
using MeetingCommand = std::variant<command::MeetClass, command::DismissClass, command::ToggleAway,
                                    command::FormTeams, command::ChangeTeam, command::AwardPoints,
                                    command::CallPupil, command::DropTry, command::ToggleHand, command::CountHands,
                                    command::GiveTheRest, command::DropHands, command::PutHandsAway>;
using GradebookCommand = std::variant<command::OpenSheet, command::MarkSheet, command::AssignHomework,
                                      command::ChangeHomework, command::DeleteGradeItem, command::OverrideMark,
                                      command::SetComment, command::SetTerm, command::ShowToPupils>;
using TournamentCommand =
    std::variant<command::StartTournament, command::OpenTournament, command::ViewTournament, command::SetPresent,
                 command::PairRound, command::FinishTournament, command::DropRound, command::SetResult>;
using LockCommand = std::variant<command::AskForPin, command::Unlock, command::CancelPin, command::Lock,
                                 command::SetPin, command::RemovePin, command::LetPinLapse>;

} // namespace catur

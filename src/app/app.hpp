#pragma once

#include "app/chore.hpp"
#include "app/command.hpp"
#include "app/files/file_request.hpp"
#include "app/library/own_lessons.hpp"
#include "app/profiles/learner.hpp"
#include "app/rule_browser.hpp"
#include "app/teacher.hpp"
#include "language/catalogue.hpp"
#include "practice/puzzle_shelf.hpp"

namespace catur {

/// All that the window and text mode share. Front ends get it const, and change it only through run(). Each family
/// of commands is carried out in a file of its own, by the functions at the end of this one.
class App {
public:
    struct Start {
        std::shared_ptr<Store> store;
        std::optional<Profile> profile; ///< if none is given and there are several, the app asks
        std::string language;           ///< overrides the saved choice for this run
        std::uint32_t seed = 0;
        bool is_in_browser = false; ///< where the data folder is nothing that a user can open
    };

    App(Course course, const Start& start);

    /// False if the command does not fit the moment, and so changed nothing.
    bool run(const Command& command);

    Screen screen() const { return screen_; }
    bool show(Screen screen);
    bool is_in_browser() const { return is_in_browser_; }
    const Course& course() const { return course_; }
    const Catalogue& catalogue() const { return catalogue_; }
    void speak(const std::string& language);

    /// On show; null on the screens without a board.
    const Scene* scene() const;
    /// Of the lesson or the rule on show, or null.
    const Runner* runner() const;
    /// Grows whenever scene() is a new one that has something to play.
    int scene_number() const { return scene_number_; }
    /// Grows whenever scene() has nothing to do with the one before.
    int board_number() const { return board_number_; }
    /// How the position on show came about, or null.
    const Game* game_on_show() const;
    bool is_presenting() const { return scene() != nullptr && scene()->is_presented; }
    void note_new_scene() { ++scene_number_; }
    /// Shows a screen that has a board.
    bool show_board(Screen screen);

    const Learner& learner() const { return learner_; }
    Learner& learner() { return learner_; }
    const Settings& settings() const { return learner_.settings(); }
    Store& store() const { return learner_.progress().store(); }
    Standing standing(const Lesson& lesson) const;
    /// False if the lesson is null or has no steps.
    bool open(const SharedLesson& lesson, Study::Origin origin, std::size_t step = 0);

    const std::vector<Profile>& profiles() const { return profiles_; }
    /// Null if there is none with that id.
    const Profile* profile(const std::string& id) const;
    void reread_profiles() { profiles_ = profiles_in(store()); }
    /// Nobody has said who is learning, so nothing can be opened yet.
    bool awaits_learner() const { return awaits_learner_; }
    void seat(std::optional<Profile> profile);
    /// Runs `then` as soon as it is known who is learning.
    void once_seated(std::function<void(App&)> then);

    const RuleBrowser& rules() const { return rules_; }
    RuleBrowser& rules() { return rules_; }
    /// The screen that waits while the rule book is open.
    std::optional<Screen> waiting_screen() const { return waiting_screen_; }

    const OwnLessons& own_lessons() const { return own_lessons_; }
    OwnLessons& own_lessons() { return own_lessons_; }
    /// Reloads the lesson files that have been saved since. True if there were any.
    bool watch_files();

    const Teacher& teacher() const { return teacher_; }
    Teacher& teacher() { return teacher_; }

    PuzzleShelf& shelf() { return shelf_; }
    int imported_puzzles() const { return imported_puzzles_; }
    Dice& dice() { return dice_; }

    const std::optional<Notice>& notice() const { return notice_; }
    /// Returns whether it is good news.
    bool notify(std::optional<Notice> notice);
    /// Always false.
    bool complain(Phrase text) { return notify(Notice{Tone::wrong, std::move(text)}); }

    const std::optional<FileRequest>& file_request() const { return file_request_; }
    bool request_file(FileRequest request);
    /// The next request starts in the folder of `chosen`.
    std::optional<FileRequest> take_file_request(const std::filesystem::path& chosen);

    /// The one under way, or null.
    const Chore* chore() const { return chores_.empty() ? nullptr : chores_.front().get(); }
    void begin(std::unique_ptr<Chore> chore) { chores_.push_back(std::move(chore)); }
    bool cancel_chores();
    bool has_work() const { return chore() != nullptr || own_lessons_.has_unread(); }
    /// Does a slice of it.
    void work();

private:
    bool act(const Action& action);
    void prepare(Screen screen);

    Course course_;
    Learner learner_;
    Catalogue catalogue_;
    std::string given_language_;
    bool is_in_browser_;
    std::vector<Profile> profiles_;
    bool awaits_learner_;
    std::function<void(App&)> once_seated_;
    RuleBrowser rules_;
    OwnLessons own_lessons_;
    std::filesystem::path watched_file_; ///< of the lesson on show
    SharedLesson watched_lesson_;
    Teacher teacher_;
    PuzzleShelf shelf_;
    int imported_puzzles_ = 0;
    Dice dice_;

    Screen screen_ = Screen::course;
    std::optional<Screen> waiting_screen_;
    int scene_number_ = 0;
    int board_number_ = 0;
    std::optional<Notice> notice_;
    std::optional<FileRequest> file_request_;
    std::filesystem::path last_folder_;
    std::vector<std::unique_ptr<Chore>> chores_;
};

bool carry_out(App& app, const WayCommand& command);
bool carry_out(App& app, const SettingCommand& command);
bool carry_out(App& app, const ProfileCommand& command);
bool carry_out(App& app, const PracticeCommand& command);
bool carry_out(App& app, const FileCommand& command);

bool carry_out(App& app, const BoardCommand& command);
bool carry_out(App& app, const TeachingCommand& command);
bool carry_out(App& app, const AuthorCommand& command);
bool carry_out(App& app, const ClassCommand& command);
bool carry_out(App& app, const ExportCommand& command);

/// The file's lesson; null if it has problems, which become the app's notice.
SharedLesson sound_lesson(App& app, const OwnLesson& own);

bool carry_out(App& app, const PlayCommand& command);
bool carry_out(App& app, const MatchCommand& command);
bool act_in_match(App& app, const Action& action);
/// Reads the learner's unfinished game, if they have one and it is not open yet.
void recall_match(App& app);

} // namespace catur

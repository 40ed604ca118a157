#include "app/app.hpp"

#include "base/computer.hpp"
#include "base/dispatch.hpp"
#include "base/lists.hpp"

namespace catur {

namespace {

Catalogue catalogue_for(const std::string& language, bool is_in_browser) {
    Catalogue catalogue(language);
    if (is_in_browser)
        catalogue.prefer("browser");
    return catalogue;
}

} // namespace

App::App(Course course, const Start& start)
    : course_(std::move(course)), learner_(Progress(start.store, start.profile)),
      catalogue_(catalogue_for(start.language.empty() ? usual_language(learner_.settings()) : start.language,
                               start.is_in_browser)),
      given_language_(start.language), is_in_browser_(start.is_in_browser), profiles_(profiles_in(*start.store)),
      awaits_learner_(!start.profile && profiles_.size() > 1), own_lessons_(start.store),
      shelf_(start.store->folder()), dice_(start.seed) {
    if (awaits_learner_)
        screen_ = Screen::profiles;
    else if (start.language.empty() && settings().language.empty())
        screen_ = Screen::welcome;
}

void App::speak(const std::string& language) {
    catalogue_ = catalogue_for(language, is_in_browser_);
}

const Profile* App::profile(const std::string& id) const {
    return first_where(profiles_, [&](const Profile& each) { return each.id == id; });
}

bool App::run(const Command& command) {
    // Good news has been read by the time that something else is done.
    if (notice_ && notice_->tone == Tone::success && !std::holds_alternative<MatchCommand>(command))
        notice_.reset();
    const bool was_done = dispatch(
        command, [&](const Action& action) { return act(action); },
        [&](const auto& family) { return carry_out(*this, family); });
    if (Phrase warning = shelf_.take_warning(); !warning.empty())
        complain(std::move(warning));
    return was_done;
}

void App::prepare(Screen screen) {
    if (screen == Screen::profiles || screen == Screen::pupils)
        reread_profiles();
    if (screen == Screen::practice)
        imported_puzzles_ = shelf_.imported_count();
    if (screen == Screen::practice || screen == Screen::progress)
        learner_.take_stock(course_, rules_.book(course_));
    if (screen == Screen::course || screen == Screen::classroom)
        own_lessons_.look_again();
    if (screen == Screen::pupils && screen_ != Screen::presentation)
        survey_class(*this);
    if (screen == Screen::play)
        recall_match(*this);
    if (screen == Screen::board) {
        board_of(*this);
        rules_.book(course_);
    }
}

bool App::show(Screen screen) {
    // A teacher needs no profile.
    constexpr std::array open_to_all{Screen::profiles, Screen::classroom, Screen::board, Screen::presentation,
                                     Screen::games,    Screen::pupils,    Screen::rule,  Screen::rule_list};
    if (awaits_learner_ && !contains(open_to_all, screen))
        return screen_ != Screen::profiles && show(Screen::profiles);
    // Presenting a page of the rule book is still being in it.
    const auto is_in_book = [&](Screen some) {
        return some == Screen::rule || some == Screen::rule_list ||
               (some == Screen::presentation && teacher_.presented_from == Screen::rule);
    };
    if (!is_in_book(screen))
        waiting_screen_.reset();
    else if (!is_in_book(screen_) && scene() != nullptr)
        waiting_screen_ = screen_;
    prepare(screen);
    scene_number_ += screen_ != screen ? 1 : 0;
    board_number_ += screen_ != screen ? 1 : 0;
    screen_ = screen;
    return true;
}

bool App::show_board(Screen screen) {
    ++scene_number_;
    ++board_number_;
    return show(screen);
}

const Runner* App::runner() const {
    if (screen_ == Screen::lesson && learner_.study())
        return &learner_.study()->runner();
    if (screen_ == Screen::presentation)
        return &teacher_.presentation->runner();
    return screen_ == Screen::rule ? rules_.runner() : nullptr;
}

const Scene* App::scene() const {
    if (screen_ == Screen::match)
        return &learner_.match()->scene();
    if (screen_ == Screen::board)
        return &teacher_.board->scene();
    if (screen_ == Screen::presentation)
        return &teacher_.presentation->scene();
    return runner() != nullptr ? &runner()->scene() : nullptr;
}

const Game* App::game_on_show() const {
    if (screen_ == Screen::match)
        return &learner_.match()->game();
    return runner() != nullptr && !runner()->scene().summary ? &runner()->game() : nullptr;
}

bool App::act(const Action& action) {
    const std::size_t step = scene() != nullptr ? scene()->step : 0;
    const bool fits = (screen_ == Screen::lesson && learner_.act(action)) ||
                      (screen_ == Screen::rule && rules_.act(action)) ||
                      (screen_ == Screen::match && act_in_match(*this, action)) ||
                      (screen_ == Screen::board && act_on_board(*this, action)) ||
                      (screen_ == Screen::presentation && teacher_.presentation->act(action));
    if (!fits)
        return false;
    ++scene_number_;
    board_number_ += scene()->step != step ? 1 : 0;
    return true;
}

Standing App::standing(const Lesson& lesson) const {
    return standing_in(lesson, learner_.progress().stars_in(lesson.name));
}

bool App::open(const SharedLesson& lesson, Study::Origin origin, std::size_t step) {
    if (!lesson || lesson->steps.empty() || awaits_learner_)
        return false;
    learner_.open(lesson, origin, step);
    return show_board(Screen::lesson);
}

void App::seat(std::optional<Profile> profile) {
    learner_.become(Progress(learner_.progress().shared_store(), std::move(profile)));
    reread_profiles();
    awaits_learner_ = !learner_.progress().profile() && !profiles_.empty();
    if (given_language_.empty() && !settings().language.empty())
        speak(settings().language);
    show(awaits_learner_ ? Screen::profiles : Screen::course);
    if (once_seated_ && !awaits_learner_)
        std::exchange(once_seated_, {})(*this);
}

void App::once_seated(std::function<void(App&)> then) {
    if (awaits_learner_)
        once_seated_ = std::move(then);
    else
        then(*this);
}

bool App::notify(std::optional<Notice> notice) {
    notice_ = std::move(notice);
    return !notice_ || notice_->tone != Tone::wrong;
}

bool App::request_file(FileRequest request) {
    const auto usual = usual_folders();
    request.folder = last_folder_.empty() && !usual.empty() ? usual.front().path : last_folder_;
    file_request_ = std::move(request);
    return true;
}

std::optional<FileRequest> App::take_file_request(const std::filesystem::path& chosen) {
    if (chosen.has_parent_path())
        last_folder_ = chosen.parent_path();
    return std::exchange(file_request_, std::nullopt);
}

bool App::watch_files() {
    const Runner* shown = screen_ == Screen::rule ? nullptr : runner();
    const OwnLesson* open = first_where(own_lessons_.all(), [&](const OwnLesson& own) {
        return shown != nullptr && own.lesson == shown->shared_lesson();
    });
    if (open != nullptr)
        watched_file_ = open->path;
    else if (shown == nullptr || shown->shared_lesson() != watched_lesson_)
        watched_file_.clear();
    if (!own_lessons_.look_again())
        return false;
    const OwnLesson* changed = own_lessons_.at(watched_file_);
    if (changed == nullptr || changed->is_read)
        return true;
    // While the file has problems, its last good reading stays on show.
    watched_lesson_ = shown->shared_lesson();
    const std::size_t step = shown->scene().step;
    const SharedLesson lesson = sound_lesson(*this, own_lessons_.adopt(watched_file_, false, course_));
    if (lesson && screen_ == Screen::presentation)
        teacher_.presentation.emplace(lesson, step, true);
    else if (lesson)
        learner_.open(lesson, Study::Origin::file, step);
    return !lesson || show_board(screen_);
}

void App::work() {
    if (chores_.empty())
        return own_lessons_.read_next(course_);
    if (chores_.front()->advance())
        return;
    const std::unique_ptr<Chore> done = std::move(chores_.front());
    chores_.erase(chores_.begin());
    done->finish(*this, false);
}

bool App::cancel_chores() {
    const std::vector<std::unique_ptr<Chore>> cancelled = std::exchange(chores_, {});
    if (!cancelled.empty())
        cancelled.front()->finish(*this, true);
    return !cancelled.empty();
}

} // namespace catur

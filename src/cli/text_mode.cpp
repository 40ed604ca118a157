#include "cli/text_mode.hpp"

#include "app/places/navigation.hpp"
#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cli/text_board.hpp"
#include "cli/text_view.hpp"

#include <chrono>
#include <istream>
#include <ostream>

namespace catur {
namespace {

/// The rest of a longer line is dropped.
constexpr std::size_t longest_line = 4096;

std::optional<std::string> read_line(std::istream& in) {
    std::string line;
    char byte = 0;
    while (in.get(byte) && byte != '\n')
        if (line.size() < longest_line)
            line += byte;
    if (!in && line.empty())
        return std::nullopt;
    return std::string(trim(plain_spaces(line)));
}

/// Every language's names for the commands work in every language.
std::map<std::string, std::string> command_names() {
    constexpr std::string_view prefix = "command.";
    std::map<std::string, std::string> names;
    for (const Catalogue& catalogue : all_catalogues()) {
        for (const auto& [key, words] : catalogue.entries())
            if (key.starts_with(prefix))
                for (const std::string& word : split(words))
                    names.emplace(word, key.substr(prefix.size()));
    }
    return names;
}

class Dialogue {
public:
    Dialogue(App& app, Console console, bool is_one_visit)
        : app_(app), console_(console), view_(app, console), is_one_visit_(is_one_visit) {}

    void run() {
        view_.print(say("text.welcome"));
        catch_up();
        view_.show();
        while (!has_quit_ && !(is_one_visit_ && (is_at_summary() || is_at_last_word()))) {
            console_.out << "> " << std::flush;
            const auto line = read_line(console_.in);
            console_.out << '\n';
            if (!line)
                break;
            if (app_.screen() == Screen::match)
                app_.run(MatchCommand(play::Tick{
                    std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(),
                    true}));
            const bool has_news = answer(*line) || is_game_over();
            catch_up();
            if (has_news)
                view_.show();
        }
    }

private:
    void catch_up() {
        while (app_.has_work())
            app_.work();
        while (app_.screen() == Screen::match && app_.learner().match()->is_thinking())
            app_.run(MatchCommand(play::Think{}));
        print_notice(app_, console_);
    }

    bool is_at_summary() const { return app_.scene() != nullptr && app_.scene()->summary; }
    /// A game that is over stays open only while it has turning points to offer.
    bool is_at_last_word() const {
        return is_game_over() && app_.learner().match()->record().turning_points.empty();
    }
    bool is_game_over() const { return app_.screen() == Screen::match && app_.learner().match()->is_over(); }
    bool is_in_rule_book() const { return app_.screen() == Screen::rule || app_.screen() == Screen::rule_list; }

    bool say_only(const Phrase& phrase) const {
        view_.print(phrase);
        return false;
    }

    /// True if there is something new to show.
    bool answer(const std::string& line) {
        const std::string first = lower(line.substr(0, line.find(' ')));
        const auto command = commands_.find(first);
        if (app_.screen() == Screen::profiles && (command == commands_.end() || command->second != "quit"))
            return choose_profile(line);
        if (command != commands_.end())
            return obey(command->second, std::string(trim(line.substr(first.size()))));
        if (line.empty())
            return go_on();
        if (app_.screen() == Screen::rule_list)
            return choose_rule(line);
        if (app_.screen() == Screen::games)
            return whole_number(line) > 0
                       ? app_.run(command::OpenGame{static_cast<std::size_t>(*whole_number(line) - 1)})
                       : app_.run(command::SearchGames{line});
        if (app_.scene() == nullptr || is_at_summary())
            return choose_lesson(line);
        const std::vector<Choice>& choices = app_.scene()->choices;
        if (const Choice* named = first_where(choices,
                                              [&](const Choice& each) {
                                                  return each.label.kind() != Phrase::Kind::move &&
                                                         lower(app_.catalogue().plain(each.label)) == lower(line);
                                              });
            named != nullptr && !whole_number(line))
            return app_.run(Action(action::Choose{static_cast<std::size_t>(named - choices.data())}));
        return app_.run(Action(action::Type{line, app_.catalogue().alphabet()}));
    }

    bool go_on() {
        if (is_in_rule_book())
            return app_.run(command::Return{}) || app_.run(command::Show{Screen::course});
        if (is_at_summary())
            return app_.run(way_on(app_).command);
        return app_.scene() == nullptr ? app_.run(command::Continue{}) : app_.run(Action(action::Next{}));
    }

    /// Only `new` makes a profile, so that a slip of the fingers does not.
    bool choose_profile(const std::string& line) {
        const std::vector<Profile>& profiles = app_.profiles();
        const std::string first = lower(line.substr(0, line.find(' ')));
        if (const auto command = commands_.find(first); command != commands_.end() && command->second == "new")
            return app_.run(command::AddProfile{line.substr(first.size())});
        if (const int number = whole_number(line).value_or(0); number >= 1 && number <= count_of(profiles))
            return app_.run(command::ChooseProfile{profiles[number - 1].id});
        const std::vector<Profile> named = profiles_named(app_.store(), line);
        return !line.empty() && named.size() == 1 ? app_.run(command::ChooseProfile{named.front().id})
                                                  : say_only(say("text.choose-profile"));
    }

    bool save_as(const std::string& file) {
        app_.run(command::SaveFile{file.empty() ? app_.file_request()->name : file});
        return false;
    }

    bool practise(const std::string& theme) {
        if (!theme.empty() && !theme_named(theme))
            return say_only(no_such_theme(theme));
        return app_.run(command::Practise{theme_named(theme)});
    }

    bool choose_lesson(const std::string& line) {
        const std::vector<SharedLesson>& lessons = app_.course().lessons();
        const int number = whole_number(line).value_or(0);
        const std::string name =
            number >= 1 && number <= count_of(lessons) ? lessons[number - 1]->name : lower(line);
        return app_.run(command::OpenLesson{name}) ||
               say_only(say("text.no-such-lesson").with("text", excerpt(line)));
    }

    bool choose_rule(const std::string& line) {
        const int number = whole_number(line).value_or(0);
        if (number >= 1 && number <= count_of(app_.rules().found()))
            return app_.run(command::ShowRule{app_.rules().found()[number - 1]->name});
        return look_up(line);
    }

    bool look_up(const std::string& query) {
        const Scene* scene = app_.scene();
        if (query.empty() && scene != nullptr && scene->feedback && !scene->feedback->topic.empty())
            return app_.run(command::ShowRule{scene->feedback->topic});
        app_.run(command::SearchRules{query});
        return app_.rules().found().size() != 1 || app_.run(command::ShowRule{app_.rules().found().front()->name});
    }

    bool obey(const std::string& command, const std::string& rest) {
        const std::map<std::string, Action> actions{{"hint", action::Hint{}},     {"back", action::Back{}},
                                                    {"skip", action::Skip{}},     {"why", action::Why{}},
                                                    {"again", action::Restart{}}, {"earlier", action::Browse{-1}},
                                                    {"later", action::Browse{1}}};
        const std::map<std::string, Command> game_commands{
            {"resign", MatchCommand(play::Resign{})},     {"draw", MatchCommand(play::OfferDraw{})},
            {"claim", MatchCommand(play::ClaimDraw{})},   {"threat", MatchCommand(play::ShowThreat{})},
            {"coach", MatchCommand(play::ToggleCoach{})}, {"review", command::ReviewGame{}}};
        has_quit_ = command == "quit";
        if (has_quit_)
            return false;
        if (command == "next" || (command == "back" && is_in_rule_book()))
            return go_on();
        if (const auto action = actions.find(command); action != actions.end())
            return app_.run(action->second) || say_only(say("text.not-now." + command));
        if (command == "rule")
            return look_up(rest);
        if (command == "lessons") {
            is_one_visit_ = false;
            return app_.run(command::Show{Screen::course});
        }
        if (command == "practice")
            return practise(rest);
        if (command == "play")
            return app_.run(command::StartGame{rest.empty() ? "chess" : lower(rest)});
        if (const auto in_game = game_commands.find(command); in_game != game_commands.end())
            return app_.run(in_game->second) ||
                   say_only(say(app_.screen() == Screen::match ? "text.not-now.in-game" : "text.not-now.game"));
        if (command == "save")
            return app_.run(command::ExportGame{}) ? save_as(rest) : say_only(say("text.not-now.game"));
        if (command == "progress")
            return app_.run(command::Show{Screen::progress});
        if (command == "who")
            return app_.run(command::Show{Screen::profiles});
        if (command == "tonight")
            return app_.run(command::PlayTonight{});
        if (command == "language")
            return app_.run(command::SetLanguage{lower(rest)}) ||
                   say_only(say("text.languages").with("codes", join(language_codes(), ", ")));
        if (command == "pieces" && app_.scene() != nullptr)
            return say_only(piece_list(app_.scene()->diagram.board));
        if (command != "board")
            return say_only(Phrase::sentences(
                {say("text.help"), app_.screen() == Screen::match ? say("text.help.game") : Phrase()}));
        view_.forget();
        return true;
    }

    App& app_;
    Console console_;
    TextView view_;
    std::map<std::string, std::string> commands_ = command_names();
    bool is_one_visit_;
    bool has_quit_ = false;
};

} // namespace

void run_text_mode(App& app, Console console, bool is_one_visit) {
    Dialogue(app, console, is_one_visit).run();
}

void print_notice(App& app, Console console) {
    const std::optional<Notice>& notice = app.notice();
    if (!notice)
        return;
    std::ostream& out = notice->tone == Tone::success ? console.out : console.error;
    if (!notice->text.empty())
        out << app.catalogue().plain(notice->text) << '\n';
    for (const Phrase& detail : notice->details)
        out << app.catalogue().plain(detail) << '\n';
    app.run(command::DismissNotice{});
}

} // namespace catur

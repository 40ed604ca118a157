#include "cli/launch.hpp"

#include "base/text.hpp"

namespace catur {
namespace {

bool is_file_name(const std::string& name) {
    std::error_code ignored;
    return name.find_first_of("./\\") != std::string::npos || std::filesystem::exists(name, ignored);
}

} // namespace

std::optional<Material> material_named(const std::string& name, App& app) {
    if (app.course().find(lower(name)))
        return Material(lower(name));
    if (is_file_name(name))
        return Material(std::filesystem::path(name));
    app.own_lessons().read_all(app.course());
    for (const OwnLesson& own : app.own_lessons().all())
        if (own.lesson && own.lesson->name == lower(name))
            return Material(own.path);
    app.complain(app.course().no_such_lesson(name));
    return std::nullopt;
}

bool open_requested(const LearnRequest& request, App& app) {
    const auto material = material_named(request.lesson, app);
    return material &&
           app.open(lesson_for(app, *material),
                    std::holds_alternative<std::string>(*material) ? Study::Origin::course : Study::Origin::file);
}

bool open_requested(const PracticeRequest& request, App& app) {
    return request.puzzle ? app.run(command::OpenPuzzle{*request.puzzle})
                          : app.run(command::Practise{request.theme});
}

bool open_requested(const TeachRequest& request, App& app) {
    app.run(command::Show{Screen::board});
    if (request.source.empty())
        return true;
    const std::string first_word = request.source.substr(0, request.source.find(' '));
    if (std::error_code ignored; !std::filesystem::exists(request.source, ignored) &&
                                 first_word.find('.') == std::string::npos &&
                                 first_word.find('/') != std::string::npos)
        return app.run(command::PasteToBoard{request.source});
    if (app.course().find(lower(request.source)))
        return app.run(command::Present{lower(request.source)});
    if (lower(request.source).ends_with(".lesson"))
        return app.run(command::Present{std::filesystem::path(request.source)});
    if (!app.run(command::OpenFiles{{request.source}, command::AskForFile::Kind::games}))
        return false;
    if (!request.letters.empty() && app.cancel_chores())
        app.run(command::RereadGames{request.letters});
    return true;
}

bool open_requested(const PlayRequest& request, App& app) {
    command::StartGame start = request.start;
    if (!built_in_game(lower(start.game)) && is_file_name(start.game)) {
        const OwnLesson& own = app.own_lessons().adopt(start.game, true, app.course());
        if (!sound_lesson(app, own))
            return false;
        if (!own.game)
            return app.complain(say("play.not-a-game").with("file", start.game));
        start.game = own.game->name;
    }
    recall_match(app);
    const std::optional<Match>& saved = app.learner().match();
    const command::StartGame& last = app.learner().last_game();
    const bool is_same = start.fen.empty() && start.is_for_two == last.is_for_two &&
                         (start.is_for_two || start.level == last.level) &&
                         (!start.side || start.side == last.side) && start.has_coach == last.has_coach &&
                         start.clock_minutes == last.clock_minutes;
    if (!request.is_new && saved && (is_same || !request.has_options) &&
        (start.game.empty() || saved->record().rules->name == lower(start.game)))
        return app.run(command::ResumeGame{}) && app.notify(Notice{Tone::success, say("play.resumed")});
    start.game = start.game.empty() ? "chess" : lower(start.game);
    return app.run(start);
}

bool open_requested(const OpenRequest& request, App& app) {
    return app.run(command::OpenFiles{{request.files.begin(), request.files.end()}});
}

} // namespace catur

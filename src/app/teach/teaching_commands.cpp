#include "app/app.hpp"
#include "app/teach/handouts.hpp"
#include "base/dispatch.hpp"
#include "base/encoding.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/saved_board.hpp"
#include "language/pgn_words.hpp"
#include "language/setup_words.hpp"
#include "notation/fen.hpp"

namespace catur {
namespace {

constexpr int puzzles_for_a_class = 12;

class GamesChore : public Chore {
public:
    explicit GamesChore(std::shared_ptr<GameList> games) : games_(std::move(games)) {}

    Phrase words() const override {
        return say("games.reading").with("file", games_->name()).with("count", count_of(games_->entries()));
    }
    float share() const override { return games_->share(); }
    bool advance() override { return games_->advance(); }

    void finish(App& app, bool /*was_cancelled*/) override {
        if (app.teacher().games != games_)
            return;
        app.teacher().found_games = games_->search(app.teacher().query);
        Notice notice{Tone::wrong};
        for (const FileProblem& problem : in_file(games_->name(), games_->problems()))
            notice.details.push_back(problem_words(problem));
        if (games_->entries().empty())
            notice.text = problem_words({games_->name(), {0, say("pgn.no-games")}});
        if (games_->entries().size() == 1 && !games_->entries().front().is_broken && app.screen() == Screen::games)
            app.run(command::OpenGame{0});
        if (games_->entries().empty())
            app.show(Screen::classroom);
        if (!notice.text.empty() || !notice.details.empty())
            app.notify(notice);
    }

private:
    std::shared_ptr<GameList> games_;
};

bool save_board(App& app) {
    // Asking why, or for an overlay, changes nothing that is kept.
    const std::string text = write_saved_board(board_of(app).state());
    if (std::exchange(app.teacher().saved_board, text) != text)
        app.store().set_memo("board", text);
    return true;
}

bool present_this(App& app) {
    if (app.screen() == Screen::board) {
        board_of(app).present(true);
        return app.show_board(Screen::board);
    }
    const Runner* runner = app.runner();
    return runner != nullptr && app.screen() != Screen::presentation &&
           present(app, runner->shared_lesson(), runner->scene().step);
}

bool stop_presenting(App& app) {
    if (app.screen() == Screen::presentation && app.teacher().presented_from == Screen::lesson) {
        // Otherwise a pupil could look the answers up.
        const Runner& shown = app.teacher().presentation->runner();
        Runner& own = app.learner().study()->runner();
        for (std::size_t step = 0; step < own.lesson().steps.size(); ++step)
            if (own.lesson().steps[step].is_exercise() && shown.stars().contains(own.lesson().steps[step].name))
                own.give_away(step);
    }
    if (app.screen() == Screen::presentation)
        return app.show_board(app.teacher().presented_from);
    if (app.screen() == Screen::board)
        board_of(app).present(false);
    return app.screen() == Screen::board;
}

bool take_to_board(App& app) {
    const Game* game = app.game_on_show();
    return game != nullptr && show_on_board(app, state_showing(*game, *app.scene()));
}

bool from_shelf(App& app, const std::string& name) {
    const Rule* rule = app.rules().book(app.course()).about(name);
    if (rule == nullptr)
        return false;
    const Runner page(rule->page);
    return show_on_board(app, state_showing(page.game(), page.scene()));
}

bool paste(App& app, const std::string& pasted) {
    const auto text = decode_text(pasted);
    if (!text || trim(*text).empty())
        return app.complain(say("board.nothing-pasted"));
    if (split(*text, " \n").front().find('/') == std::string::npos ||
        text->find_first_of("[{") != std::string::npos)
        return open_games(app, app.catalogue().plain(say("games.pasted")), *text);
    const auto setup = read_fen(*text);
    if (!setup)
        return app.complain(say("why.bad-fen").with("why", setup.error()));
    // One that cannot be played from goes to the editor, which shows what is wrong with it.
    const auto position = Position::from(*setup);
    if (position && (app.screen() != Screen::board || board_of(app).state().mode != BoardMode::set_up))
        show_on_board(app, {.tree = GameTree(*position)});
    else
        show_on_board(app, {.mode = BoardMode::set_up, .setup = position ? position->setup() : *setup});
    const Phrase dropped = dropped_rights_words(*setup);
    return dropped.empty() || app.notify(Notice{Tone::note, dropped});
}

bool open_game(App& app, std::size_t index) {
    const std::shared_ptr<GameList> games = app.teacher().games;
    if (!games || index >= games->entries().size())
        return false;
    PgnGame game = games->game(index);
    if (game.error && game.tree.size() == 1)
        return app.complain(problem_words(
            {games->name(), problems_of(game, games->text()).numbered(static_cast<int>(index) + 1).front()}));
    const Color viewpoint = color_named(lower(game.tree.tag("Orientation"))).value_or(Color::white);
    show_on_board(app, {.tree = std::move(game.tree), .viewpoint = viewpoint});
    if (game.error)
        app.complain(problem_words(
            {games->name(), problems_of(game, games->text()).numbered(static_cast<int>(index) + 1).front()}));
    return true;
}

} // namespace

TeachingBoard& board_of(App& app) {
    std::optional<TeachingBoard>& board = app.teacher().board;
    if (!board)
        board.emplace(read_saved_board(app.store().memo("board").value_or("")));
    return *board;
}

bool present(App& app, const SharedLesson& lesson, std::size_t step) {
    if (!lesson || lesson->steps.empty())
        return false;
    app.teacher().presentation.emplace(lesson, step, true);
    app.teacher().presented_from = app.screen();
    return app.show_board(Screen::presentation);
}

bool act_on_board(App& app, const Action& action) {
    return board_of(app).act(action) && save_board(app);
}

bool show_on_board(App& app, TeachingBoard::State state) {
    const bool is_presenting = app.is_presenting();
    board_of(app).load(std::move(state));
    board_of(app).present(is_presenting);
    return save_board(app) && app.show_board(Screen::board);
}

bool open_games(App& app, std::string name, std::string text, const Alphabet& alphabet) {
    Teacher& teacher = app.teacher();
    teacher.games = std::make_shared<GameList>(std::move(name), std::move(text), alphabet);
    teacher.query.clear();
    teacher.found_games.clear();
    app.notify({});
    app.begin(std::make_unique<GamesChore>(teacher.games));
    return app.show(Screen::games);
}

SharedLesson lesson_for(App& app, const Material& material) {
    return dispatch(
        material, [&](const std::string& name) { return app.course().find(name); },
        [&](Theme theme) {
            return std::make_shared<const Lesson>(class_set(theme, puzzles_for_a_class, app.dice().roll()));
        },
        [&](const std::filesystem::path& file) {
            return sound_lesson(app, app.own_lessons().adopt(file, false, app.course()));
        });
}

bool carry_out(App& app, const BoardCommand& command) {
    if (app.screen() != Screen::board || !board_of(app).run(command))
        return false;
    app.note_new_scene();
    return save_board(app);
}

bool carry_out(App& app, const TeachingCommand& command) {
    Teacher& teacher = app.teacher();
    return dispatch(
        command, [&](const command::Present& wanted) { return present(app, lesson_for(app, wanted.material), 0); },
        [&](command::PresentThis) { return present_this(app); },
        [&](command::StopPresenting) { return stop_presenting(app); },
        [&](command::TakeToBoard) { return take_to_board(app); },
        [&](command::NewBoard) { return show_on_board(app, {}); },
        [&](const command::ShelfPosition& wanted) { return from_shelf(app, wanted.rule); },
        [&](const command::PasteToBoard& pasted) { return paste(app, pasted.text); },
        [&](const command::SearchGames& search) {
            teacher.query = search.query;
            teacher.found_games = teacher.games ? teacher.games->search(search.query) : std::vector<std::size_t>();
            return true;
        },
        [&](command::OpenGame wanted) { return open_game(app, wanted.index); },
        [&](const command::RereadGames& wanted) {
            return teacher.games && contains(language_codes(), wanted.language) &&
                   open_games(app, teacher.games->name(), teacher.games->text(),
                              Catalogue(wanted.language).alphabet());
        });
}

} // namespace catur

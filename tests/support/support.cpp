#include "support/support.hpp"

#include "app/play/given_game.hpp"
#include "app/play/match_place.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "lesson/solve/prover.hpp"
#include "rules/legal_moves.hpp"

#include <fstream>
#include <sstream>

namespace catur::test {

Game game_of(std::string_view fen, std::string_view moves, Variant variant) {
    const auto given = read_given_game(fen == "start" ? "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq" : fen,
                                       variant, moves);
    if (!given)
        throw std::invalid_argument(english(given.error()));
    return given->game;
}

Position position_of(std::string_view fen, Variant variant) {
    return game_of(fen, {}, variant).position();
}

Square square(std::string_view name) {
    return Square::named(name).value();
}

Attempt attempt_of(std::string_view coordinates) {
    return {square(coordinates.substr(0, 2)), square(coordinates.substr(2, 2)),
            coordinates.size() > 4 ? english_letters.role(capital(coordinates[4])) : std::nullopt};
}

std::string names_of(Bitboard squares) {
    std::vector<std::string> names;
    for (const Square each : squares)
        names.push_back(each.name());
    std::sort(names.begin(), names.end());
    return join(names, " ");
}

std::string english(const Phrase& phrase) {
    static const Catalogue catalogue("en");
    return catalogue.plain(phrase);
}

std::string indonesian(const Phrase& phrase) {
    static const Catalogue catalogue("id");
    return catalogue.plain(phrase);
}

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

SharedLesson lesson_of(std::string_view steps) {
    LessonReading reading = check_lesson("lesson: test\ntitle: Test\n" + std::string(steps), Standard::teacher);
    if (!reading.problems.empty())
        throw std::invalid_argument(english(problem_words({"test", reading.problems.front()})));
    return std::make_shared<const Lesson>(std::move(reading.lesson));
}

const Course& built_in_course() {
    static const Course course = Course::built_in();
    return course;
}

std::filesystem::path source_path(std::string_view relative) {
    return std::filesystem::path(CATUR_SOURCE_DIR) / relative;
}

std::string file_text(const std::filesystem::path& path) {
    const auto bytes = read_file(path, 16 * most_script_bytes);
    if (!bytes)
        throw std::invalid_argument(path.string() + ": " + english(bytes.error()));
    return *bytes;
}

std::vector<TableRow> read_table(const std::filesystem::path& path) {
    std::vector<TableRow> rows;
    for (const std::string& line : split(file_text(path), "\n")) {
        std::istringstream cells(line + '\t');
        TableRow& row = rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, '\t');)
            row.push_back(cell);
    }
    rows.erase(rows.begin());
    return rows;
}

std::vector<Game> random_game(Game game, int plies, Dice& dice) {
    std::vector<Game> games{game};
    for (MoveList moves = legal_moves(game.position()); plies-- > 0 && !moves.empty();
         moves = legal_moves(game.position())) {
        game.play(moves[dice.below(moves.size())]);
        games.push_back(game);
    }
    return games;
}

Progress progress_of(const std::filesystem::path& folder, std::string_view name) {
    const auto store = std::make_shared<Store>(folder);
    return {store, claim_profile(*store, name)};
}

App app_in(const TempFolder& folder, const std::string& language, std::optional<Profile> profile) {
    return {built_in_course(), {std::make_shared<Store>(folder.path()), std::move(profile), language}};
}

void open_script(App& app, const TempFolder& folder, std::string_view steps) {
    app.run(command::Show{Screen::course});
    const std::string name = "test-" + std::to_string(fingerprint(steps));
    if (!app.run(command::StartLesson{
                     folder.write(name + ".lesson", "lesson: " + name + "\ntitle: Test\n" + std::string(steps))})
             .is_done())
        throw std::invalid_argument(notices_of(app));
    app.run(command::DismissNotices{});
}

const Match& match_in(const App& app) {
    if (app.place<MatchPlace>() == nullptr)
        throw std::invalid_argument("no game is on show");
    return app.place<MatchPlace>()->match();
}

std::string notices_of(const App& app) {
    std::string text;
    for (const Notice& notice : app.notices())
        text += english(Phrase::paragraphs({notice.text, Phrase::paragraphs(notice.details)})) + "\n";
    return text;
}

void finish_work(App& app) {
    while (app.has_work())
        app.work();
}

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size()))
        text.replace(at, old.size(), fresh);
    return text;
}

command::AddClassList class_list(std::string_view text, const std::string& school_class) {
    ClassTable table = ClassTable::guess(text);
    table.school_class = school_class;
    return {table.pupils()};
}

} // namespace catur::test

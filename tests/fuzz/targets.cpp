#include "fuzz/targets.hpp"

#include "app/play/given_game.hpp"
#include "app/profiles/class_list.hpp"
#include "base/encoding.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/results_file.hpp"
#include "classroom/saved_board.hpp"
#include "exercises/import.hpp"
#include "language/pgn_words.hpp"
#include "lesson/solve/prover.hpp"
#include "lesson/write/fields.hpp"
#include "notation/fen.hpp"
#include "notation/read_move.hpp"
#include "notation/read_pgn.hpp"
#include "notation/write_move.hpp"
#include "notation/write_pgn.hpp"
#include "play/match_file.hpp"
#include "practice/puzzle.hpp"
#include "practice/puzzle_import.hpp"
#include "practice/skill.hpp"
#include "rules/judge.hpp"
#include "rules/legal_moves.hpp"
#include "support/temp_folder.hpp"

#include <stdexcept>

namespace catur::test {

namespace {

void must_match(std::string_view first, std::string_view second) {
    if (first != second)
        throw std::logic_error("first:\n" + std::string(first) + "\nthen:\n" + std::string(second));
}

/// Whatever a parser says must be sayable in every language.
void speak(const Phrase& phrase) {
    for (const Catalogue& catalogue : all_catalogues())
        catalogue.plain(phrase);
}

void speak(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems)
        speak(problem.text);
}

void fuzz_fen(std::string_view bytes) {
    for (const Variant variant : {Variant::chess, Variant::shatranj}) {
        if (const auto setup = read_fen(bytes, variant))
            must_match(write_fen(*setup), write_fen(*read_fen(write_fen(*setup), variant)));
        const auto given = read_given_game(bytes, variant);
        speak(given ? explain_state(given->game).text : given.error());
        if (!given)
            continue;
        const Position& position = given->game.position();
        for (const Move move : legal_moves(position))
            must_match(coordinates(move.attempt()), coordinates(judge(position, move.attempt())->attempt()));
        must_match(std::to_string(legal_moves(position).size()), std::to_string(perft(position, 1)));
    }
}

/// The first line may be a FEN.
void fuzz_moves(std::string_view bytes) {
    const auto given = read_given_game(bytes.substr(0, bytes.find('\n')), Variant::chess);
    for (const Catalogue& catalogue : all_catalogues()) {
        const Alphabet alphabet = catalogue.alphabet();
        Game game = given ? given->game : Game(Position::start());
        for (const std::string& word : split_moves(bytes)) {
            const Position position = game.position();
            const auto attempt = read_move(position, word, alphabet);
            if (!attempt) {
                catalogue.plain(explain(position, attempt.error()).text);
            } else if (const Ruling ruling = judge(game, *attempt); !ruling) {
                catalogue.plain(explain(position, ruling.error()).text);
            } else {
                const std::string written = transliterate(algebraic(position, *ruling), alphabet);
                must_match(coordinates(ruling->attempt()),
                           coordinates(judge(position, *read_move(position, written, alphabet))->attempt()));
                game.play(*ruling);
            }
        }
    }
}

void fuzz_pgn(std::string_view bytes) {
    const auto text = decode_text(bytes);
    if (!text)
        return;
    for (PgnReader reader(*text); const auto game = reader.next();) {
        speak(problems_of(*game, *text).numbered(1));
        const std::string written = write_pgn(game->tree);
        const auto again = PgnReader(written).next();
        // A game of some other variant is refused again.
        must_match(written, again && (!again->error || game->error) ? write_pgn(again->tree) : "unreadable");
    }
    write_saved_board(read_saved_board(*text));
    if (const auto record = read_saved_match(*text, built_in_game))
        speak(Match(*record).scene().place);
}

/// Whatever is made of a file must be a lesson that reads, and can be solved.
void fuzz_exercises(std::string_view bytes) {
    const auto text = decode_text(bytes);
    if (!text)
        return;
    Import import("file", *text, {});
    while (import.advance())
        continue;
    speak(import.left_out());
    speak(import.remarks());
    speak(import.why_nothing());
    if (import.entries().empty())
        return;
    for (const Problem& problem :
         check_lesson(write_lesson(import.script(import.title())), Standard::teacher).problems)
        must_match(all_catalogues().front().plain(problem.text), "");
}

void fuzz_lesson(std::string_view bytes) {
    const LessonReading reading = read_lesson(bytes, Standard::teacher);
    speak(reading.problems);
    speak(reading.remarks);
    for (const Step& step : reading.lesson.steps)
        speak(step.words);
    // Writing back what was read changes nothing that it says.
    if (const auto text = decode_text(bytes); text && reading.problems.empty())
        must_match(rewrite_script("", read_script(*text)),
                   rewrite_script("", read_script(rewrite_script(*text, read_script(*text)))));
    if (is_game_script(bytes))
        speak(read_game_rules(bytes, Standard::teacher).problems);
}

void fuzz_catalogue(std::string_view bytes) {
    const Catalogue catalogue("en", {{"fuzz.words", bytes}});
    for (const auto& [key, pattern] : catalogue.entries()) {
        try {
            catalogue.plain(say(key).with("count", 1).with("text", "text"));
        } catch (const std::out_of_range&) {
            continue; // a slot that was not filled
        }
        if (!contains(pattern, '\n') && !pattern.empty())
            must_match(pattern, Catalogue("en", {{"again.words", "key: " + pattern + "\n"}}).entries().at("key"));
    }
}

void fuzz_puzzles(std::string_view bytes) {
    const TempFolder folder;
    PuzzleImport import(folder.write("puzzles.csv", bytes), folder.path());
    while (!import.is_done())
        speak(import.advance());
    speak(import.fault());
    if (const auto table = read_class_table(bytes))
        short_names(table->pupils());
    // A cell that looks like a formula is changed once, on purpose.
    const auto rewritten = [](std::string_view row) {
        const std::string written = write_csv_row(read_csv_row(row, ',').cells);
        return written.substr(0, written.size() - 2);
    };
    must_match(rewritten(rewritten(bytes)), rewritten(rewritten(rewritten(bytes))));
}

void fuzz_results(std::string_view bytes) {
    const auto pupils = read_results(bytes);
    if (!pupils)
        return speak(pupils.error().text);
    const std::string written = write_results(*pupils);
    must_match(write_results(*read_results(written)), written);
    for (const PupilResults& pupil : *pupils)
        skill_from(pupil.attempts);
}

} // namespace

std::span<const FuzzTarget> fuzz_targets() {
    static constexpr std::array<FuzzTarget, 8> targets{{{"fen", fuzz_fen},
                                                        {"moves", fuzz_moves},
                                                        {"pgn", fuzz_pgn},
                                                        {"exercises", fuzz_exercises},
                                                        {"lesson", fuzz_lesson},
                                                        {"catalogue", fuzz_catalogue},
                                                        {"puzzles", fuzz_puzzles},
                                                        {"results", fuzz_results}}};
    return targets;
}

} // namespace catur::test

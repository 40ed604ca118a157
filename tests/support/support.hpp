#pragma once

#include "app/app.hpp"
#include "support/temp_folder.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <ostream>
#include <random>

namespace catur::test {

using TableRow = std::vector<std::string>;

/// Throws for a bad FEN or move, which fails the test.
Game game_of(std::string_view fen, std::string_view moves = {}, Variant variant = Variant::chess);
Position position_of(std::string_view fen, Variant variant = Variant::chess);
/// "e2e4" or "e7e8q"
Attempt attempt_of(std::string_view coordinates);
Square square(std::string_view name);
/// "a1 b2", in that order.
std::string names_of(Bitboard squares);

std::string english(const Phrase& phrase);
std::string indonesian(const Phrase& phrase);
bool has(std::string_view text, std::string_view part);
std::string replaced(std::string text, std::string_view old, std::string_view fresh);

/// A lesson made of these steps. Throws if it has a problem.
SharedLesson lesson_of(std::string_view steps);
const Course& built_in_course();

std::filesystem::path source_path(std::string_view relative);
std::string file_text(const std::filesystem::path& path);
/// A tab-separated file, without its header.
std::vector<TableRow> read_table(const std::filesystem::path& path);

/// Tests that go through thousands of cases take every one, or under the sanitizers every so many.
inline constexpr std::size_t thinning = CATUR_THINNING;

/// Every position of one game of random legal moves.
std::vector<Game> random_game(Game game, int plies, Dice& dice);

/// Of the profile of that name, which is made if need be.
Progress progress_of(const std::filesystem::path& folder, std::string_view name);
App app_in(const TempFolder& folder, const std::string& language = "", std::optional<Profile> profile = {});
/// Adds the pupils that the first guess finds in `text`.
command::AddClassList class_list(std::string_view text, const std::string& school_class = {});
/// Writes a lesson of these steps in the folder, and opens it.
void open_script(App& app, const TempFolder& folder, std::string_view steps);
/// Throws unless a game is on show.
const Match& match_in(const App& app);
/// What the app is telling, in English.
std::string notices_of(const App& app);
void finish_work(App& app);

} // namespace catur::test

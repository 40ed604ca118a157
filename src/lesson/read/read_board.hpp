#pragma once

#include "lesson/read/form.hpp"
#include "scene/diagram.hpp"

namespace catur {

inline constexpr int most_plies = 600;

/// Whether the form gives a position in any of the three ways: `fen`, `board`, or `white` and `black`.
bool has_position(const Form& form);

/// The position with its `after` moves played. None if it has problems, which the form is told.
std::optional<Game> read_game(Form& form);

/// `arrows` and `marks`.
Markup read_markup(Form& form);

/// One written move, legal or not.
std::optional<Attempt> read_attempt(const Form& form, int line, const Position& position, std::string_view text);
std::optional<Move> read_legal_move(const Form& form, int line, const Game& game, std::string_view text);

/// Plays a line of moves on `game`. With `one_side`, the other side stands still unless it is in check.
bool play_line(const Form& form, int line, std::string_view text, bool one_side, Game& game);

/// "black knight", or "knight" for a white one.
std::optional<Piece> read_piece(const Form& form, const Field& field);

Keys role_names();

} // namespace catur

#pragma once

#include "base/phrase.hpp"
#include "notation/read_move.hpp"
#include "rules/outcome.hpp"
#include "rules/refusal.hpp"
#include "scene/diagram.hpp"

// The one place where the rules' values become words and marks together.

namespace catur {

enum class Tone : std::uint8_t { note, hint, success, wrong, refused };

struct Explanation {
    Tone tone = Tone::note;
    Phrase title;
    Phrase text;
    std::string article; ///< of FIDE's Laws, or empty
    std::string topic;   ///< what to look up in the rule book, or empty
    Markup markup;
    std::optional<Reason> reason; ///< of a refusal
    std::optional<Square> held;   ///< the refused piece, which stays in hand, so that one of the dots moves it
};

Explanation explain(const Position& position, const Refusal& refusal);
Explanation explain(const Position& position, const Misreading& misreading);

/// Why the position is check, mate, stalemate or a draw, or that play goes on.
Explanation explain_state(const Game& game);

/// The same, but only where the game has ended or a draw may be claimed.
std::optional<Explanation> explain_ending(const Game& game);

/// Why a surprising move was allowed: en passant, castling with the rook under attack, a second queen. The marks
/// are for the board after the move.
std::optional<Explanation> explain_allowed(const Position& before, Move move);

/// Whatever there is to say about the game's latest move: why it was allowed, and the check or ending it brought.
std::optional<Explanation> explain_last_move(const Game& game);

/// `first` and then `second`, under the title of `second`.
Explanation joined(const std::optional<Explanation>& first, Explanation second);

} // namespace catur

#pragma once

#include "notation/alphabet.hpp"
#include "scene/explanation.hpp"

// Questions about any position, outside a lesson.

namespace catur {

struct GivenGame {
    Game game;
    Phrase dropped; ///< says which impossible rights the FEN lost, if any
};

/// A FEN, with the moves of `history` played from it.
Result<GivenGame, Phrase> read_given_game(std::string_view fen, Variant variant, std::string_view history = {},
                                          const Alphabet& alphabet = english_letters);

/// What a legal move does, why it is allowed, what it brings about, and what it loses at once.
Explanation explain_legal_move(Game game, Move move);

} // namespace catur

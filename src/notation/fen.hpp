#pragma once

#include "base/phrase.hpp"
#include "rules/position.hpp"

#include <string>

namespace catur {

/// Reads a FEN's form; Position::from then checks its sense. Only the first field is needed: by default White
/// moves and nobody may castle. F (ferz) and A (alfil) are pieces in shatranj alone.
Result<Setup, Phrase> read_fen(std::string_view text, Variant variant = Variant::chess);

/// A FEN has no field for its variant, so one that we stored tells it only by a ferz or an alfil on the board.
Variant variant_of_fen(std::string_view text);

/// One rank of a FEN or a drawn board, such as "4k3" or ". . . . k . . .". Returns what is wrong with it.
std::optional<Phrase> read_rank(std::string_view text, int rank, Setup& setup);

Result<CastlingRights, Phrase> read_castling_rights(std::string_view text);

std::string write_fen(const Setup& setup);
inline std::string write_fen(const Position& position) {
    return write_fen(position.setup());
}

} // namespace catur

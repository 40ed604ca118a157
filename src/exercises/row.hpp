#pragma once

#include "base/csv.hpp"

#include <optional>

namespace catur {

// The parts of one exercise in an EPD line, a row of a table, or a few plain lines. Nothing here knows the rules.

struct ExerciseText {
    std::string fen;
    std::string solution;
    std::string id;
    std::string title;
    std::string words;
    std::string hint;
    std::string afterword;            ///< for when it is solved
    std::vector<std::string> as_good; ///< as the solution's first move
    int mate_in = 0;
    bool has_move_to_avoid = false;
};

/// Where a FEN stands in a line, with as many of its fields as are there. One with a slip in it is found too, so
/// that the slip can be named.
struct FenPlace {
    std::size_t begin = 0;
    std::size_t end = 0;
};
std::optional<FenPlace> find_fen(std::string_view line);

/// A link to a position on Lichess becomes its FEN.
std::string without_links(std::string line);

/// Without a label such as "Solution:", or brackets round it. Empty unless it begins with a move, in any letters.
std::string solution_in(std::string_view text);

/// None unless what follows the FEN is EPD's operations.
std::optional<ExerciseText> read_epd(std::string_view line, FenPlace fen);

/// The separator that stands next to the FEN, or else 0.
char separator_at(std::string_view line, FenPlace fen);
/// Whether a cell of it is a heading for the position.
bool is_header(const Cells& cells);
/// With no `header`, the cells are told apart by what they look like.
ExerciseText read_cells(const Cells& cells, const Cells& header);

} // namespace catur

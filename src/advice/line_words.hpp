#pragma once

#include "advice/advice.hpp"

namespace catur {

// A line of play in words. A clause has no capital and no full stop, so that it fits into a sentence.

Phrase sentence_of(Phrase clause);

/// "the black pawn on d5 takes your knight on e4"
Phrase deed_clause(const Position& position, Move move, const Voice& voice);

/// The same, but an answer to check says which way out it is.
Phrase reply_clause(const Position& position, Move move, const Voice& voice);

/// The ply at which the side that starts gains most, leaving aside what is only traded or taken back.
std::size_t biggest_catch(const Outlook& line);

/// Between kings and pawns, a move is about getting there first.
bool is_race(const Board& board);

/// What the line wins can be seen from its start: it does not rest on where the defender happens to put a piece.
bool is_in_sight(const Outlook& line);

/// The line's first move with the captures that follow it on that square, which are shown too.
Advice exchange_clause(const Outlook& line, const Voice& voice);

/// The line's first move and its idea, as a clause.
Advice idea_clause(const Outlook& line, const Voice& voice);

/// The pieces that change hands in a line, seen by the side that starts it.
struct Trade {
    Phrase won; ///< "a rook and two pawns"
    Phrase lost;
    int points_won = 0;
    int points_lost = 0;
    int captures = 0;
    bool promotes = false;

    /// Few enough pieces to list.
    bool is_plain() const { return !promotes && captures <= 4; }
};

/// Whether a rook for a rook is left out of the lists.
enum class Netting : std::uint8_t { none, like_for_like };

Trade trade_in(const Position& start, const std::vector<Move>& moves, Netting netting = Netting::none);

/// "That wins a rook for a knight." Empty if the line brings nothing, or its idea has said so.
Advice outcome_words(const Outlook& line, const Voice& voice);

/// Why a line works: its idea, and what it wins.
Advice why_it_works(const Outlook& line, const Voice& voice);

/// The topic of the rule book that explains an idea.
std::string_view topic_of(Idea::Kind kind);

} // namespace catur

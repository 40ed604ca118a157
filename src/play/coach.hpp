#pragma once

#include "advice/advice.hpp"
#include "search/assessment.hpp"

namespace catur {

/// Something that the coach has said in this game, and so does not say again.
struct Told {
    std::size_t ply = 0;
    std::string point;
};

/// What the coach says about a move. It has no words where the point has just been made.
struct Comment {
    bool stops = false; ///< it halts the game and offers the move back; praise and remarks never do
    Advice advice;
    std::string point;
};

/// A lost piece or game, or a great chance gone by.
bool is_big_mistake(const Assessment& move);

/// About the move that is to follow `game`. None if there is nothing to say, or nothing new.
std::optional<Comment> comment_on(const Game& game, const Assessment& move, const Voice& voice,
                                  const std::vector<Told>& told = {}, bool only_big_mistakes = false);

/// A good move that the coach would not stop, with what it does.
Assessment advised_move(const Game& game, const WaysToWin& ways);

/// At the first `rung` what to aim at, then the piece, and then the move; each with a reason.
Explanation hint_in(const Game& game, const Voice& voice, int rung);

} // namespace catur

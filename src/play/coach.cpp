#include "play/coach.hpp"

#include "advice/fault_words.hpp"
#include "advice/guidance.hpp"
#include "advice/praise.hpp"
#include "base/lists.hpp"
#include "language/names.hpp"
#include "play/opening_habits.hpp"
#include "play/opponent.hpp"

namespace catur {

namespace {

/// The learner has heard this and played on, at their last move.
bool was_just_told(const std::vector<Told>& told, std::size_t ply, const std::string& point) {
    return any_of(told, [&](const Told& each) { return each.point == point && each.ply + 2 == ply; });
}

} // namespace

bool is_big_mistake(const Assessment& move) {
    constexpr int piece = 3;
    constexpr int rook = 5;
    switch (move.fault) {
    case Fault::none:
    case Fault::misses_draw: return false;
    case Fault::loses_material: return move.loss() >= piece;
    case Fault::misses_material: return move.best.gain >= rook && move.best.own_moves() == 1;
    case Fault::misses_win: return move.best.own_moves() == 1;
    default: return true;
    }
}

std::optional<Comment> comment_on(const Game& game, const Assessment& move, const Voice& voice,
                                  const std::vector<Told>& told, bool only_big_mistakes) {
    const std::size_t ply = game.plies().size();
    if (move.fault != Fault::none) {
        const std::string point = point_of(move);
        if (was_just_told(told, ply, point) || (only_big_mistakes && !is_big_mistake(move)))
            return Comment{.point = was_just_told(told, ply, point) ? point : ""};
        return Comment{true, explain_fault(move, voice), point};
    }
    if (only_big_mistakes)
        return std::nullopt;
    // Cashing a trick in is no second find.
    if (merit_of(move, inquiry_into(game, {}).last_capture) >= merit_of_a_find)
        return Comment{false, was_just_told(told, ply, "find") ? Advice() : praise_for(move, voice), "find"};
    for (const OpeningHabit habit : voice.ways.any() ? std::vector<OpeningHabit>() : habits_in(game, move)) {
        const std::string point = std::string(name(habit)) + "-" + std::string(name(game.position().turn()));
        if (!any_of(told, [&](const Told& each) { return each.point == point; }))
            return Comment{false, {remark_on(habit, voice.who(game.position().turn()))}, point};
    }
    return std::nullopt;
}

Assessment advised_move(const Game& game, const WaysToWin& ways) {
    // The opponent knows more about quiet play, and the assessment more about tactics.
    Assessment move = assess(inquiry_into(game, think(game, ways, strongest_level - 1, 0).move, ways));
    // What can be won later can often be won now.
    if (move.played.pays())
        move = assess(inquiry_into(game, assess(inquiry_into(game, std::nullopt, ways)).move(), ways));
    for (int tries = 0;
         tries < 3 && move.played_score < move.best_score && (tries == 0 || move.fault != Fault::none); ++tries)
        move = assess(inquiry_into(game, move.best.moves.front(), ways));
    return move;
}

Explanation hint_in(const Game& game, const Voice& voice, int rung) {
    const Outlook line = advised_move(game, voice.ways).played;
    const auto targets = hint_at_targets(line, voice);
    if (targets && rung == 0)
        return *targets;
    Explanation hint = hint_for(game.position(), line.moves.front().attempt(), rung - (targets ? 1 : 0));
    if (hint.markup.arrows().empty())
        hint.text = Phrase::sentences({hint.text, aim_of(line, voice)});
    else
        hint.text = reason_for(line, voice).why.text;
    return hint;
}

} // namespace catur

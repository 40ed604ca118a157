#include "play/coach.hpp"

#include "language/names.hpp"
#include "lesson/run/activity.hpp"
#include "lesson/solve/refutation.hpp"
#include "play/opponent.hpp"
#include "rules/legal_moves.hpp"
#include "search/tactics.hpp"

namespace catur {
namespace {

using Kind = Warning::Kind;

constexpr int positions_to_look_at = 120'000;
/// As the cost of a game thrown away.
constexpr int whole_game = 20;
/// This far behind, even a mate is only the end that was coming.
constexpr int lost_game = -9;
/// A loss of this much matters however the game stands.
constexpr int great_loss = 7;

/// Mate, or a mini-game's own win.
std::optional<Move> winning_move(const Position& position, const WaysToWin& ways) {
    for (const Move move : legal_moves(position))
        if (ways.won_by(position, move) || is_checkmate(position.after(move)))
            return move;
    return std::nullopt;
}

/// A pawn that wins by getting across becomes nothing.
Phrase reply_in_words(const Position& position, Move move, const WaysToWin& ways) {
    return move_in_words(position,
                         ways.won_by(position, move) == WayToWin::last_rank ? Move(move.from(), move.to()) : move);
}

Warning warning(Kind kind, int cost, const char* title, Phrase text, std::optional<Move> reply = {}) {
    Warning made{kind, cost, {.tone = Tone::wrong, .title = say(title), .text = std::move(text)}, reply};
    if (reply)
        made.why.markup.add(Arrow{reply->from(), reply->to(), Arrow::Kind::danger});
    return made;
}

/// In points, by a search that also sees a check or a threat slipped in between the captures.
struct Comparison {
    int best = 0;
    int played = 0;
};

std::optional<Comparison> compare(const Position& before, Move move, const WaysToWin& ways) {
    for (const int replies : {3, 2}) {
        const SearchLimits limits{.replies = replies, .points_only = true, .ways = ways};
        Budget budget(positions_to_look_at);
        const int played = score_of(before, move, limits, budget);
        const int best = best_move(before, limits, budget)->score;
        if (!budget.exhausted())
            return Comparison{best / pawn_worth, played / pawn_worth};
    }
    return std::nullopt;
}

/// Leaves out the kinds of loss that Stockfish often finds as good as the best move.
bool matters(const Position& before, Move move, Comparison scores, int points_lost) {
    if (points_lost >= great_loss && scores.best - scores.played >= great_loss && scores.played < great_loss)
        return true;
    const Board& board = before.board();
    // Three points down already, a player is behind even if a search finds two of them back.
    const bool is_decided = scores.best < -1 || board.lead(before.turn()) < -2 || scores.played > 0;
    const bool gives_the_exchange =
        before.mover(move).role == Role::rook && before.is_capture(move) && points_lost == 2;
    // Without pawns, a minor piece more cannot win.
    const bool is_drawn_anyway = board.of(before.turn(), Role::pawn).empty() && scores.best < 4 &&
                                 scores.played >= -4 && board.occupied().count() <= 8;
    if (is_decided || gives_the_exchange || is_drawn_anyway)
        return false;
    // One move more for the player finds the sacrifices that win the piece back.
    Budget budget(positions_to_look_at);
    const int bad = (scores.best - 2) * pawn_worth;
    return score_of(before, move, {.replies = 4, .points_only = true}, budget, bad) <= bad || budget.exhausted();
}

std::optional<Warning> about_harm(const Position& before, Move move, const WaysToWin& ways) {
    const Position after = before.after(move);
    const auto win = winning_move(after, ways);
    const auto blunder = win ? std::nullopt : explain_blunder(before, move, Counting::points);
    // Between two armies a pawn may be given for an attack, but in a mini-game it is the whole point.
    const int least = ways.any() ? 1 : 2;
    const auto scores =
        win || (blunder && blunder->points_lost >= least) ? compare(before, move, ways) : std::nullopt;
    if (!scores || scores->best < lost_game || scores->best - scores->played < least)
        return std::nullopt;
    if (win) {
        const bool mates = is_checkmate(after.after(*win));
        return warning(
            Kind::allows_win, whole_game, mates ? "wrong.mated.title" : "coach.loses.title",
            Phrase::sentences({reply_in_words(after, *win, ways), say(mates ? "wrong.mated" : "coach.loses")}),
            win);
    }
    if (scores->played > before.board().lead(before.turn()) - least ||
        (!ways.any() && !matters(before, move, *scores, blunder->points_lost)))
        return std::nullopt;
    return Warning{Kind::loses_material, blunder->points_lost, blunder->why, blunder->reply};
}

} // namespace

std::optional<Warning> warning_about(const Position& before, Move move, const WaysToWin& ways) {
    const Position after = before.after(move);
    const bool stalemate_wins =
        before.variant() == Variant::shatranj || ways.allows(before.turn(), WayToWin::no_move);
    if (ways.won_by(before, move) || is_checkmate(after) || (stalemate_wins && legal_moves(after).empty()))
        return std::nullopt;
    if (is_stalemate(after) && before.board().lead(before.turn()) >= 5 && legal_moves(before).size() > 1) {
        Warning made{Kind::stalemates, whole_game, explain_state(Game(after))};
        made.why.tone = Tone::wrong;
        made.why.text = Phrase::sentences({made.why.text, say("coach.stalemate")});
        return made;
    }
    if (const auto win = winning_move(before, ways)) {
        Warning made = warning(Kind::misses_win, whole_game / 2, "coach.missed.title",
                               say(ways.won_by(before, *win) ? "coach.missed-win" : "coach.missed-mate")
                                   .with("square", win->from().name()));
        made.why.markup.add(Mark::hint, win->from());
        return made;
    }
    return about_harm(before, move, ways);
}

Explanation threat_in(const Position& position, const WaysToWin& ways) {
    if (position.in_check())
        return explain_state(Game(position));
    const Position passed = position.after_pass();
    Budget budget(positions_to_look_at);
    const auto win = winning_move(passed, ways);
    const auto blow = win ? Punishment{*win} : punishment(passed, budget);
    Explanation why{.tone = Tone::hint, .title = say("coach.threat.title"), .text = say("coach.no-threat")};
    if (!blow)
        return why;
    why.text = Phrase::sentences({say("coach.threat"), reply_in_words(passed, blow->move, ways),
                                  win ? say(is_checkmate(passed.after(*win)) ? "wrong.mated" : "coach.loses")
                                      : say("wrong.loses").with("count", blow->points)});
    why.markup.add(Arrow{blow->move.from(), blow->move.to(), Arrow::Kind::danger});
    return why;
}

Explanation hint_in(const Game& game, const WaysToWin& ways, int rung) {
    // The coach must never suggest what it would then warn about.
    Move move = think(game, ways, strongest_level - 1, 0).move;
    if (warning_about(game.position(), move, ways))
        move = winning_move(game.position(), ways).value_or(think(game, ways, strongest_level, 0).move);
    return hint_for(game.position(), move.attempt(), rung);
}

} // namespace catur

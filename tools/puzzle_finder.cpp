#include "tools/puzzle_finder.hpp"

#include "base/lists.hpp"
#include "lesson/solve/solver.hpp"
#include "rules/legal_moves.hpp"
#include "rules/outcome.hpp"
#include "search/lookahead.hpp"
#include "search/motifs.hpp"
#include "search/tactics.hpp"

namespace catur {
namespace {

using Line = std::vector<Move>;

/// The solver's own play for both sides. Empty unless it takes exactly the task's moves.
Line solve(const Task& task, const Position& start) {
    Solver solver(task, start);
    TaskState state = first_state(task, start);
    Solution rest = solver.solve(state, task.limit);
    Line line;
    if (!rest.found() || rest.moves != task.limit)
        return line;
    for (int left = *task.limit - 1; rest.found(); --left) {
        Budget budget(solver_budget);
        line.push_back(*rest.first);
        const Turn turn = take_turn(task, state, line.back(), budget);
        if (turn.verdict == Verdict::met)
            return left == 0 ? line : Line();
        const Defence defence = solver.defend(turn.state, left);
        if (!defence.reply)
            break;
        line.push_back(*defence.reply);
        state = after_reply(task, turn.state, defence.reply);
        rest = defence.rest;
    }
    return {};
}

class Finder {
public:
    Finder(const Game& game, const std::function<bool(Theme)>& wanted)
        : game_(game), start_(game.position()), moves_(legal_moves(start_)), wanted_(wanted) {}

    std::vector<Puzzle> find() {
        if (moves_.size() < 2 || find_mate() || std::abs(lead()) > 5)
            return found_;
        Budget budget(solver_budget);
        const auto blow = punishment(start_, budget);
        if (start_.in_check())
            add(Theme::escape_check, solve({.goal = goal::Escape{}, .limit = 1, .safely = true}, start_));
        else if (blow && !blow->move.promotion())
            find_free_capture(*blow);
        else if (!blow)
            find_quiet();
        find_promotion();
        return found_;
    }

private:
    int lead() const { return start_.board().lead(start_.turn()); }

    void add(Theme theme, const Line& line) {
        if (line.empty() || !wanted_(theme))
            return;
        Game shown(game_.last_move()->before);
        shown.play(*game_.last_move()->move);
        found_.push_back({.theme = theme, .game = shown, .line = line, .is_proved = true});
    }

    bool find_mate() {
        const bool is_trap = any_of(moves_, [&](Move move) { return is_stalemate(start_.after(move)); });
        constexpr std::array themes{Theme::mate_in_1, Theme::mate_in_2, Theme::mate_in_3};
        // The solver's time grows with the cube of the moves, and a learner waits for it.
        int deepest = wanted_(Theme::mate_in_2) || (is_trap && wanted_(Theme::avoid_stalemate)) ? 2 : 1;
        if (moves_.size() <= 32 && wanted_(Theme::mate_in_3) && lead() <= 12)
            deepest = 3;
        for (int moves = 1; moves <= deepest; ++moves) {
            const Line line = solve({.goal = goal::Mate{}, .limit = moves}, start_);
            if (line.empty())
                continue;
            if (is_trap && moves < 3)
                add(Theme::avoid_stalemate, line);
            else if (lead() <= 12 && !start_.in_check())
                add(themes[moves - 1], line);
            return true;
        }
        return false;
    }

    void find_free_capture(const Punishment& blow) {
        const Square square = blow.move.victim();
        // Taking back is no puzzle.
        const bool recaptures = game_.last_move()->before.is_capture(*game_.last_move()->move);
        if (blow.points >= 3 && !recaptures &&
            start_.after(blow.move).board().attackers(square, other(start_.turn())).empty())
            add(Theme::free_capture, solve({.goal = goal::Win{3, lead()}, .limit = 1}, start_));
    }

    void find_quiet() {
        Budget budget(solver_budget);
        const auto threat = punishment(start_.after_pass(), budget);
        if (threat && threat->points >= 3 && !threat->move.promotion() && wanted_(Theme::save_piece))
            add(Theme::save_piece, solve({.goal = goal::Safe{}, .limit = 1}, start_));
        constexpr std::array themes{Theme::fork, Theme::pin, Theme::skewer, Theme::discovered_attack};
        const auto is_wanted = [&](const Motif& motif) {
            return wanted_(themes[static_cast<std::size_t>(motif.kind)]);
        };
        if (!any_of(moves_, [&](Move move) { return any_of(motifs_after(start_, move), is_wanted); }))
            return;
        const Line line = solve({.goal = goal::Win{2, lead()}, .limit = 2}, start_);
        if (line.empty() || !start_.after(line[0]).after(line[1]).is_capture(line[2]))
            return;
        if (const auto motif = motif_of(start_, line[0], line[1], line[2]))
            add(themes[static_cast<std::size_t>(motif->kind)], line);
    }

    void find_promotion() {
        const Color us = start_.turn();
        const Bitboard far_ranks =
            Bitboard::rank(home_rank(us) + 5 * forward(us)) | Bitboard::rank(home_rank(us) + 6 * forward(us));
        if (!wanted_(Theme::promotion) || start_.in_check() ||
            (start_.board().of(us, Role::pawn) & far_ranks).empty())
            return;
        for (const int moves : {1, 2})
            add(Theme::promotion,
                solve({.goal = goal::Promote{Role::queen}, .limit = moves, .safely = true}, start_));
    }

    const Game& game_;
    const Position& start_;
    MoveList moves_;
    const std::function<bool(Theme)>& wanted_;
    std::vector<Puzzle> found_;
};

} // namespace

Game weak_game(Dice& dice) {
    Game game(Position::start());
    // Some pairs trade everything off, which is where the simple positions come from.
    const int love_of_trades = dice.between(0, 70);
    while (game.plies().size() < 170 && !is_over(state_of(game)) && claims_in(game).empty()) {
        const Position& position = game.position();
        const SearchLimits limits{.settles = !dice.chance(4)};
        std::optional<ScoredMove> best;
        for (const Move move : legal_moves(position)) {
            Budget budget(5000);
            int score = score_of(position, move, limits, budget);
            // Like a beginner, it may not notice that it has a mate.
            if (is_decisive(score) && dice.chance(50))
                score = -winning_score;
            score += dice.between(0, 28) + (position.is_capture(move) ? love_of_trades : 0);
            if (!best || score > best->score)
                best = ScoredMove{move, score};
        }
        game.play(best->move);
    }
    return game;
}

std::vector<Move> careless_moves(const Position& position, Dice& dice) {
    std::vector<Move> moves;
    for (const Move move : legal_moves(position)) {
        Budget budget(100);
        if (!position.is_capture(move) &&
            score_of(position, move, {.settles = false}, budget) >= evaluate(position) - 8)
            moves.push_back(move);
    }
    dice.shuffle(moves);
    moves.resize(std::min<std::size_t>(moves.size(), 10));
    return moves;
}

std::vector<Puzzle> puzzles_in(const Game& game, const std::function<bool(Theme)>& wanted) {
    return Finder(game, wanted).find();
}

int estimate_rating(const Puzzle& puzzle, int solutions) {
    // In the order of Theme.
    constexpr std::array bases{180, 400, 280, 330, 260, 400, 560, 720, 640, 760, 760, 1080};
    const Position& start = puzzle.game.position();
    const Move first = puzzle.line.front();
    const bool is_quiet = !start.is_capture(first) && !start.after(first).in_check() && !first.promotion();
    const bool is_longer = puzzle.line.size() > 1;
    const int reach = std::max(std::abs(first.to().file() - first.from().file()),
                               std::abs(first.to().rank() - first.from().rank()));
    const bool gives_up_piece = is_longer && puzzle.line[1].to() == first.to();
    const bool goes_back = first.to().rank_for(start.turn()) < first.from().rank_for(start.turn());
    const int rating = bases.at(static_cast<std::size_t>(puzzle.theme)) + 11 * start.board().occupied().count() +
                       10 * reach + (is_longer && puzzle.theme < Theme::fork ? 200 : 0) +
                       (is_longer && is_quiet ? 120 : 0) + (gives_up_piece ? 160 : 0) + (goes_back ? 40 : 0) -
                       20 * std::min(solutions - 1, 4);
    return rating / 10 * 10;
}

} // namespace catur

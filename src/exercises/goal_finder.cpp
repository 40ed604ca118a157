#include "exercises/goal_finder.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/names.hpp"
#include "lesson/solve/solver.hpp"
#include "lesson/write/fields.hpp"
#include "rules/legal_moves.hpp"
#include "rules/outcome.hpp"
#include "search/analysis.hpp"
#include "search/outlook.hpp"
#include "search/tactics.hpp"

namespace catur {
namespace {

// In positions. They keep a book of thousands to seconds; what needs more is asked for as a line.
constexpr int mate_effort = 150'000;
constexpr int win_effort = 15'000;
constexpr int analysis_effort = 30'000;
constexpr int longest_proof = 3;
/// The points by which a move must beat every other to be the clear answer.
constexpr int clear_margin = 2;

Variation analysed(const Position& position, std::optional<Move> left_out = {}) {
    Analysis analysis(position, {}, {}, analysis_effort);
    if (left_out && !analysis.leave_out(*left_out))
        return {{}, -won_score};
    while (analysis.advance())
        continue;
    return analysis.best();
}

class GoalFinder {
public:
    explicit GoalFinder(GivenSolution given) : given_(std::move(given)), start_(given_.start) {}

    Result<FoundGoal, Phrase> find() {
        if (legal_moves(start_).empty())
            return say("problem.no-moves").with("side", side_name(start_.turn()));
        if (given_.line.empty())
            return find_unaided();
        const int claimed = given_.mate_in > 0 || !is_checkmate(end()) ? given_.mate_in : moves();
        return claimed > 0 ? check_mate(claimed) : check_other();
    }

private:
    int moves() const { return (count_of(given_.line) + 1) / 2; }
    Phrase first_move() const { return move_name(start_, given_.line.front()); }

    Position end() const {
        Position position = start_;
        for (const Move move : given_.line)
            position = position.after(move);
        return position;
    }

    /// The author's moves are tried first, which makes a sound solution quick to prove.
    Solution solve(const Goal& goal, int limit, int effort) const {
        Task task{.goal = goal, .limit = limit};
        for (std::size_t at = 0; at < given_.line.size(); at += 2)
            task.solution.push_back(given_.line[at]);
        Budget budget(effort);
        return Solver(task, start_).solve(first_state(task, start_), limit, budget);
    }

    bool is_authors(const Solution& solution) const {
        return solution.found() && solution.first == given_.line.front();
    }

    FoundGoal mate(int count) const {
        return {"mate in " + std::to_string(count), {}, written_line(start_, given_.line), count};
    }

    FoundGoal as_given(Phrase remark = {}) const {
        if (given_.as_good.size() < 2)
            return {"line " + written_line(start_, given_.line), {}, {}, moves(), std::move(remark)};
        std::vector<std::string> choices;
        choices.reserve(given_.as_good.size());
        for (const Move move : given_.as_good)
            choices.push_back(written_line(start_, std::vector{move}));
        return {"one-of " + join(choices, " "), 1, {}, 1, std::move(remark)};
    }

    Phrase mate_words(const Solution& mating) const {
        return say("exercises.other-mate")
            .with("move", move_name(start_, *mating.first))
            .with("count", mating.moves);
    }

    /// Says how the opponent gets out of the mate that the first move was meant to force.
    Phrase escape_words(int count) const {
        const Task task{.goal = goal::Mate{}, .limit = count};
        const Position after = start_.after(given_.line.front());
        const auto reply = Solver(task, start_).defend({after, {}, 1}, count - 1).reply;
        return say(reply ? "exercises.escapes" : "exercises.ends-game")
            .with("move", first_move())
            .with("reply", reply ? move_name(after, *reply) : Phrase())
            .with("count", count);
    }

    Result<FoundGoal, Phrase> check_mate(int count) const {
        if (count > longest_proof + (given_.mate_in > 0 ? 1 : 0))
            return as_given();
        const Solution solution = solve(goal::Mate{}, count, mate_effort);
        if (is_authors(solution))
            return mate(solution.moves);
        if (solution.kind == Solution::Kind::not_proved || (given_.is_scripted && given_.mate_in == 0))
            return as_given();
        const Phrase other = solution.found() ? mate_words(solution) : Phrase();
        if (solution.found() && solution.moves < count)
            return as_given(other);
        // A line often ends in mate only because the loser would not give up a piece, which is no fault of the
        // first move.
        if (!solution.found() && given_.mate_in == 0)
            return as_given(escape_words(count));
        return Phrase::sentences({say("exercises.wrong"), escape_words(count), other});
    }

    int lead() const { return start_.board().lead(start_.turn()); }

    Result<FoundGoal, Phrase> check_other() const {
        const Position last = end();
        if (const auto blow = given_.is_scripted ? std::nullopt : mate_in_one(last))
            return Phrase::sentences(
                {say("exercises.wrong"), say("exercises.gets-mated").with("reply", move_name(last, *blow))});
        if (given_.as_good.size() > 1 || !start_.board().has_both_kings() || is_over(state_of(Game(last))))
            return as_given();
        Budget budget(win_effort);
        const int gain = -settled_lead(last, budget) - lead();
        // Books often give only the key move of a mate.
        const Solution mating = solve(goal::Mate{}, moves() == 1 && gain < 0 ? 3 : 2, win_effort);
        if (is_authors(mating))
            return mate(mating.moves);
        if (mating.found() && gain < 0 && !given_.is_scripted)
            return Phrase::sentences({say("exercises.wrong"), escape_words(mating.moves), mate_words(mating)});
        if (mating.found() && !given_.is_scripted)
            return as_given(mate_words(mating));
        if (gain > 0 && moves() <= longest_proof && !budget.exhausted()) {
            if (const Solution win = solve(goal::Win{gain, lead()}, moves(), win_effort);
                is_authors(win) && win.moves == moves())
                return FoundGoal{"win " + std::to_string(gain), moves(), written_line(start_, given_.line),
                                 moves()};
        }
        const auto blow = gain <= -clear_margin && !given_.is_scripted ? punishment(last, budget) : std::nullopt;
        return as_given(blow
                            ? say("exercises.loses").with("reply", move_name(last, blow->move)).with("count", -gain)
                            : Phrase());
    }

    Result<FoundGoal, Phrase> find_unaided() {
        const int deepest = given_.mate_in > 0 ? std::min(given_.mate_in, usual_depth) : 2;
        const Solution mating = solve(goal::Mate{}, deepest, given_.mate_in > 0 ? solver_budget / 2 : mate_effort);
        if (mating.found())
            return mate(mating.moves);
        if (given_.mate_in == deepest && mating.kind == Solution::Kind::none)
            return say("exercises.no-mate").with("count", given_.mate_in);
        if (!start_.board().has_both_kings())
            return say("exercises.unclear");
        const Variation best = analysed(start_);
        const Variation second = analysed(start_, best.moves.front());
        // Another way to mate does not make a mate unclear: every way counts.
        if (is_lost(best.score) || (!is_won(best.score) && best.score - second.score < clear_margin))
            return say("exercises.unclear");
        const Outlook outlook = outlook_of(start_, best);
        given_.line = {best.moves.front()};
        // As far as the move that brings the gain in.
        for (std::size_t at = 1; outlook.pays() && at + 1 < outlook.moves.size(); at += 2) {
            if (Budget budget(win_effort); !outlook.wins() && end().board().lead(start_.turn()) > lead() &&
                                           -settled_lead(end(), budget) - lead() >= outlook.gain)
                break;
            append(given_.line, {outlook.moves[at], outlook.moves[at + 1]});
        }
        given_.is_scripted = true;
        return is_checkmate(end()) ? check_mate(moves()) : check_other();
    }

    GivenSolution given_;
    Position start_;
};

} // namespace

Result<FoundGoal, Phrase> find_goal(const GivenSolution& given) {
    return GoalFinder(given).find();
}

} // namespace catur

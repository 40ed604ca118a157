#include "search/assessment.hpp"

#include "base/lists.hpp"
#include "rules/legal_moves.hpp"
#include "search/analysis.hpp"
#include "search/move_order.hpp"

#include <deque>
#include <utility>

namespace catur {

namespace {

/// A mate that a beginner can be expected to find.
constexpr int short_mate = 3;

Fault fault_where_won(const Assessment& move) {
    if (is_won(move.played_score))
        return move.best.own_moves() == 1 && move.played.own_moves() > 1 ? Fault::misses_win : Fault::none;
    if (move.played.end == Outlook::End::draw)
        return Fault::allows_draw;
    if (move.loss() >= (move.best.own_moves() <= short_mate ? 3 : 2))
        return Fault::loses_material;
    constexpr int winning_anyway = 7;
    return move.best.own_moves() <= short_mate || move.played_score < winning_anyway ? Fault::misses_win
                                                                                     : Fault::none;
}

Fault fault_of(const Assessment& move, const WaysToWin& ways) {
    if (is_lost(move.played_score)) {
        // A mini-game is often decided long before a learner could tell, and a lost game can still be made harder.
        const bool is_remote = ways.any() && move.answer.own_moves() > short_mate && move.loss() <= 0;
        return move.best_score - move.played_score < 4 || is_remote ? Fault::none : Fault::allows_win;
    }
    if (is_won(move.best_score) && (!ways.any() || move.best.own_moves() <= short_mate))
        return fault_where_won(move);
    // Between two armies a pawn may be given for an attack, but in a mini-game it is the whole point.
    const int least = ways.any() ? 1 : 2;
    if (move.cost() < least || is_won(move.played_score))
        return Fault::none;
    if (move.played.end == Outlook::End::draw) {
        // Without pawns, a minor piece more cannot win.
        const bool could_win =
            move.best_score > 3 || move.before().board().of(move.before().turn(), Role::pawn).any();
        return could_win ? Fault::allows_draw : Fault::none;
    }
    if (move.loss() >= least && move.best.end != Outlook::End::draw)
        return Fault::loses_material;
    if (move.best.end == Outlook::End::draw)
        return move.loss() >= least ? Fault::loses_material : Fault::misses_draw;
    if (move.best.pays() && !move.best.wins())
        return Fault::misses_material;
    return move.loss() > 0 ? Fault::loses_material : Fault::none;
}

/// The search may put a capture off to win a pawn more, or for no reason. A learner should see the capture, if
/// it comes to `least`.
Variation plainest(const Position& position, Variation found, int least, const WaysToWin& ways) {
    std::optional<Move> capture;
    int most = 1;
    for (const Move move : legal_moves(position)) {
        if (const int gain = position.is_capture(move) ? exchange_gain(position, move) : 0; gain > most) {
            capture = move;
            most = gain;
        }
    }
    if (!capture || found.moves.empty() || found.moves.front() == capture || is_won(found.score) ||
        is_lost(found.score))
        return found;
    constexpr int positions = 10'000;
    Analysis analysis(position, capture, ways, positions);
    while (analysis.advance()) {
    }
    const int score = analysis.played().score;
    return score >= least && !is_won(score) ? analysis.played() : found;
}

/// One inquiry, worked on a slice at a time. The answer that the first search finds stands at the edge of what that
/// could see, so it is put to the test by a search of its own before it is believed.
class Assessor {
public:
    explicit Assessor(const Inquiry& inquiry)
        : inquiry_(inquiry),
          analysis_(std::in_place, inquiry.position, inquiry.move, inquiry.ways, inquiry.effort) {}

    bool is_about(const Inquiry& inquiry) const {
        return inquiry.move == inquiry_.move && inquiry.effort == inquiry_.effort &&
               inquiry.ways == inquiry_.ways && inquiry.last_capture == inquiry_.last_capture &&
               is_repetition(inquiry.position, inquiry_.position) &&
               inquiry.position.variant() == inquiry_.position.variant() &&
               inquiry.position.setup().halfmove_clock == inquiry_.position.setup().halfmove_clock;
    }
    const std::optional<Assessment>& result() const { return result_; }

    void advance() {
        if (result_ || (analysis_ && analysis_->advance()))
            return;
        if (!analysis_)
            return conclude();
        const Analysis done = *std::exchange(analysis_, std::nullopt);
        switch (stage_) {
        case Stage::weighing: return take_weights(done);
        case Stage::testing_answer: return take_test(done.best());
        case Stage::seeking_another: return test(done.best());
        }
    }

private:
    enum class Stage : std::uint8_t { weighing, testing_answer, seeking_another };

    Move move() const { return played_.moves.front(); }
    Position after() const { return inquiry_.position.after(move()); }

    /// Makes this the opponent's answer. Its score is the opponent's, and counts a mate from before the move.
    void answer_with(const Variation& answer) {
        played_.moves.erase(played_.moves.begin() + 1, played_.moves.end());
        append(played_.moves, answer.moves);
        played_.score = -answer.score;
    }

    void take_weights(const Analysis& done) {
        played_ = done.played();
        best_ = done.best();
        if (best_.moves.front() == move() || played_.moves.size() == 1)
            return;
        // A piece that is simply taken is the thing to show, though a detour would win something more.
        const int loss = inquiry_.position.board().lead(inquiry_.position.turn()) - played_.score;
        const int found = played_.score;
        answer_with(plainest(after(), {{played_.moves.begin() + 1, played_.moves.end()}, -found},
                             -found - std::max(1, loss * 2 / 5), inquiry_.ways));
        detour_ = std::max(played_.score - found, 0);
        if (inquiry_.effort >= full_effort && !is_won(played_.score) && !is_lost(played_.score))
            test({{played_.moves.begin() + 1, played_.moves.end()}, -played_.score});
    }

    void test(const Variation& answer) {
        const Position reached = after().after(answer.moves.front());
        if (legal_moves(reached).empty() || inquiry_.ways.won_by(after(), answer.moves.front()))
            return;
        stage_ = Stage::testing_answer;
        on_trial_ = answer;
        // Where there was a mate, another often lies just out of sight.
        analysis_.emplace(reached, std::nullopt, inquiry_.ways, inquiry_.effort / (is_won(best_.score) ? 1 : 2));
    }

    void take_test(const Variation& rest) {
        Variation tested{{on_trial_.moves.front()}, -rest.score};
        append(tested.moves, rest.moves);
        if (is_won(rest.score) || is_lost(rest.score))
            tested.score += is_won(rest.score) ? 2 : -2;
        const bool is_first = !std::exchange(has_tested_, true);
        // Scores wobble by a pawn from one depth to the next, and the first search is the one that saw the others.
        const int lead = inquiry_.position.board().lead(inquiry_.position.turn());
        if (is_first && rest.score <= played_.score + (played_.score + 1 == lead ? 0 : 1))
            return;
        detour_ = 0;
        if (is_first || -tested.score < played_.score)
            answer_with(tested);
        if (!is_first)
            return;
        stage_ = Stage::seeking_another;
        analysis_.emplace(after(), std::nullopt, inquiry_.ways, inquiry_.effort / 3);
        if (!analysis_->leave_out(tested.moves.front()))
            analysis_.reset();
    }

    void conclude() {
        const Position& position = inquiry_.position;
        const WaysToWin& ways = inquiry_.ways;
        const bool is_best = best_.moves.front() == move() || played_.score - detour_ >= best_.score;
        Assessment made{.played_score = played_.score - detour_,
                        .best_score = is_best ? played_.score : best_.score};
        made.played = outlook_of(position, played_, inquiry_.last_capture);
        made.answer = outlook_of(after(), {{played_.moves.begin() + 1, played_.moves.end()}, -played_.score},
                                 position.is_capture(move()) ? std::optional(move().to()) : std::nullopt);
        // A quick pass over a whole game wants only the scores.
        made.threat = inquiry_.effort < full_effort ? Outlook{position} : threat_in(position, ways);
        credit_defence(made.played, made.threat);
        made.best = made.played;
        if (!is_best) {
            const Variation plain = plainest(position, best_, best_.score - 1, ways);
            made.best = outlook_of(position, plain.moves.front() == move() ? best_ : plain, inquiry_.last_capture);
            credit_defence(made.best, made.threat);
        }
        made.fault = fault_of(made, ways);
        result_ = std::move(made);
    }

    Inquiry inquiry_;
    Stage stage_ = Stage::weighing;
    std::optional<Analysis> analysis_; ///< of the stage; none once the searching is done
    Variation played_;
    Variation best_;
    Variation on_trial_;
    int detour_ = 0; ///< what the opponent could win beyond the answer that is shown
    bool has_tested_ = false;
    std::optional<Assessment> result_;
};

/// So that a window can have the work done between its frames, and whoever asks afterwards need not know.
Assessor& assessor_of(const Inquiry& inquiry) {
    constexpr std::size_t remembered = 16;
    thread_local std::deque<Assessor> latest;
    if (Assessor* known = first_where(latest, [&](const Assessor& each) { return each.is_about(inquiry); }))
        return *known;
    if (latest.size() == remembered)
        latest.pop_back();
    return latest.emplace_front(inquiry);
}

} // namespace

Inquiry inquiry_into(const Game& game, std::optional<Move> move, const WaysToWin& ways) {
    const Game::Ply* last = game.last_move();
    const bool has_taken = last != nullptr && last->move && last->before.is_capture(*last->move);
    return {game.position(), move, ways, has_taken ? std::optional(last->move->to()) : std::nullopt};
}

int Assessment::loss() const {
    return answer.gain - gain_of(before(), move());
}

int Assessment::cost() const {
    if (is_won(played_score) || is_lost(best_score))
        return 0;
    return std::min(best_score - played_score, whole_game);
}

bool prepare(const Inquiry& inquiry) {
    Assessor& assessor = assessor_of(inquiry);
    assessor.advance();
    return assessor.result().has_value();
}

Assessment assess(const Inquiry& inquiry) {
    Assessor& assessor = assessor_of(inquiry);
    while (!assessor.result())
        assessor.advance();
    return *assessor.result();
}

} // namespace catur

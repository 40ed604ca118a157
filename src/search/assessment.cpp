#include "search/assessment.hpp"

#include "base/lists.hpp"
#include "rules/legal_moves.hpp"
#include "search/analysis.hpp"
#include "search/move_order.hpp"

#include <deque>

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

/// The search may put a capture off to win a pawn more, or for no reason. A learner should see the capture.
Variation plainest(const Position& position, Variation found, const WaysToWin& ways) {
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
    constexpr int positions = 15'000;
    Analysis analysis(position, capture, ways, positions);
    while (analysis.advance()) {
    }
    const int score = analysis.played().score;
    return score >= found.score - (most > 3 ? 1 : 0) && score <= found.score ? analysis.played() : found;
}

/// One inquiry, worked on a slice at a time.
class Assessor {
public:
    explicit Assessor(const Inquiry& inquiry)
        : inquiry_(inquiry),
          analysis_(std::in_place, inquiry.position, inquiry.move, inquiry.ways, inquiry.effort) {}

    bool is_about(const Inquiry& inquiry) const {
        return inquiry.move == inquiry_.move && inquiry.effort == inquiry_.effort &&
               inquiry.ways == inquiry_.ways && inquiry.last_capture == inquiry_.last_capture &&
               is_repetition(inquiry.position, inquiry_.position) &&
               inquiry.position.variant() == inquiry_.position.variant();
    }
    const std::optional<Assessment>& result() const { return result_; }

    void advance() {
        if (result_)
            return;
        if (is_searching_)
            is_searching_ = analysis_->advance();
        else
            conclude();
    }

private:
    void conclude() {
        const auto& [position, asked, ways, last_capture, effort] = inquiry_;
        Variation played = analysis_->played();
        const Move move = played.moves.front();
        const Position after = position.after(move);
        const bool is_best = analysis_->best().moves.front() == move;
        Assessment made{.played_score = played.score, .best_score = analysis_->best().score};

        Variation answer{{played.moves.begin() + 1, played.moves.end()}, -played.score};
        if (!is_best)
            answer = plainest(after, std::move(answer), ways);
        played.moves.assign(1, move);
        append(played.moves, answer.moves);
        played.score = -answer.score;
        made.played = outlook_of(position, played, last_capture);
        made.answer =
            outlook_of(after, answer, position.is_capture(move) ? std::optional(move.to()) : std::nullopt);
        // A quick pass over a whole game wants only the scores.
        made.threat = effort < full_effort ? Outlook{position} : threat_in(position, ways);
        const int lead = position.board().lead(position.turn());
        if (made.played_score >= lead)
            credit_defence(made.played, made.threat);
        made.best = made.played;
        if (!is_best) {
            made.best = outlook_of(position, plainest(position, analysis_->best(), ways), last_capture);
            if (made.best.moves.front() == move)
                made.best = outlook_of(position, analysis_->best(), last_capture);
            if (made.best_score >= lead)
                credit_defence(made.best, made.threat);
        }
        made.fault = fault_of(made, ways);
        result_ = std::move(made);
        analysis_.reset();
    }

    Inquiry inquiry_;
    std::optional<Analysis> analysis_;
    bool is_searching_ = true;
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

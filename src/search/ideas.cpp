#include "search/ideas.hpp"

#include "base/lists.hpp"
#include "rules/legal_moves.hpp"
#include "search/motifs.hpp"
#include "search/move_order.hpp"

namespace catur {

namespace {

using IdeaKind = Idea::Kind;

/// A line with the position before each move, and the one after the last.
class IdeaFinder {
public:
    IdeaFinder(const Position& start, std::span<const Move> line)
        : line_(line), positions_{start}, us_(start.turn()) {
        for (const Move move : line)
            positions_.push_back(positions_.back().after(move));
        mates_ = line.size() % 2 == 1 && is_checkmate(positions_.back());
    }

    std::vector<Idea> find(std::optional<Square> last_capture) {
        constexpr std::size_t latest_trick = 4;
        // A capture that wins it all by simple counting owes nothing to whatever else it attacks.
        const bool is_counted = !mates_ && captures(0) && exchange_gain(positions_[0], line_[0]) >= gain_from(0);
        for (std::size_t ply = 0; ply < line_.size() && ply <= latest_trick && !is_counted; ply += 2) {
            if (!pays_from(ply))
                continue;
            find_lures(ply);
            find_discovery(ply);
            find_lines(ply);
            find_fork(ply);
            find_pinned_guard(ply);
            find_trap(ply);
        }
        if (pays_from(0) && last_capture)
            find_in_between(*last_capture);
        if (pays_from(0))
            find_gains();
        find_ending();
        std::stable_sort(ideas_.begin(), ideas_.end(), [](const Idea& a, const Idea& b) { return a.ply < b.ply; });
        return ideas_;
    }

private:
    const Board& before(std::size_t ply) const { return positions_[ply].board(); }
    const Board& after(std::size_t ply) const { return positions_[ply + 1].board(); }
    bool captures(std::size_t ply) const { return ply < line_.size() && positions_[ply].is_capture(line_[ply]); }
    bool is_mate(std::size_t ply) const { return mates_ && ply + 1 == line_.size(); }
    int gain_from(std::size_t ply) const { return positions_.back().board().lead(us_) - before(ply).lead(us_); }
    bool pays_from(std::size_t ply) const { return mates_ || (gain_from(0) > 0 && gain_from(ply) > 0); }
    Bitboard seen_from(const Board& board, Square square) const {
        return attacks(board.piece_on(square), square, board.occupied());
    }

    void add(IdeaKind kind, std::size_t ply, const Board& board, Square piece, Bitboard targets,
             Square beyond = {}) {
        if (!any_of(ideas_, [&](const Idea& idea) { return idea.kind == kind; }))
            ideas_.push_back({kind, ply, board, piece, targets, beyond});
    }

    /// Where the piece that stands on `square` after `ply` is before `later`; none if it has been taken.
    std::optional<Square> follow(Square square, std::size_t ply, std::size_t later) const {
        for (std::size_t at = ply + 1; at < later; ++at) {
            if (line_[at].victim() == square)
                return std::nullopt;
            square = line_[at].from() == square ? line_[at].to() : square;
        }
        return square;
    }

    /// Whether one of our next two moves takes the piece that is on `target` after `ply`, with `taker` if one is
    /// named.
    bool is_taken(Square target, std::size_t ply, std::optional<Square> taker = {}) const {
        return any_of(std::array{ply + 2, ply + 4}, [&](std::size_t later) {
            return captures(later) && follow(target, ply, later) == line_[later].victim() &&
                   (!taker || follow(*taker, ply, later) == line_[later].from());
        });
    }

    void find_fork(std::size_t ply) {
        const Square piece = line_[ply].to();
        Bitboard targets = targets_of(after(ply), piece);
        // A pawn is a target if it is what the fork wins, and so is a guarded piece that is won all the same.
        for (const Square square : seen_from(after(ply), piece) & after(ply).of(other(us_)))
            if (!mates_ && is_taken(square, ply, piece) &&
                after(ply).attackers(square, other(us_)).count() < after(ply).attackers(square, us_).count())
                targets |= square;
        // A piece that takes the forker does not answer the fork if that costs it its life, unless they are equals.
        const bool is_cashed = any_of(targets, [&](Square target) {
            const bool is_trade = !captures(ply) && points(after(ply).piece_on(target).role) <=
                                                        points(after(ply).piece_on(piece).role);
            return is_taken(target, ply, piece) ||
                   (captures(ply + 1) && line_[ply + 1].from() == target && is_taken(target, ply) && !is_trade);
        });
        if (targets.several() && is_cashed)
            add(IdeaKind::fork, ply, after(ply), piece, targets);
    }

    void find_lines(std::size_t ply) {
        const Move move = line_[ply];
        for (const Square from : after(ply).of(us_)) {
            for (const Motif& motif : lines_from(after(ply), from)) {
                const Square front = motif.targets.first();
                const bool steps_aside = ply + 1 < line_.size() && line_[ply + 1].from() == front;
                const bool wins_behind = steps_aside && captures(ply + 2) && line_[ply + 2].from() == from &&
                                         line_[ply + 2].to() == motif.behind;
                const bool is_new = from == move.to() || seen_from(after(ply), move.to()).has(front);
                const bool is_small =
                    after(ply).of(Role::pawn).has(front) && after(ply).piece_on(motif.behind).role != Role::king;
                if (motif.kind == Motif::Kind::skewer && from == move.to() && wins_behind)
                    add(IdeaKind::skewer, ply, after(ply), from, front, motif.behind);
                else if (motif.kind == Motif::Kind::pin && is_new && !is_small &&
                         (wins_behind || is_taken(front, ply)))
                    add(IdeaKind::pin, ply, after(ply), from, front, motif.behind);
            }
        }
    }

    /// The move goes where a pinned piece only seems to guard, or takes a piece that could not run.
    void find_pinned_guard(std::size_t ply) {
        const Move move = line_[ply];
        const bool is_answered = captures(ply + 1) && line_[ply + 1].to() == move.to();
        const bool matters = captures(ply) || positions_[ply + 1].in_check() ||
                             (captures(ply + 2) && line_[ply + 2].from() == move.to());
        for (const Square from : after(ply).of(us_) - move.to()) {
            for (const Motif& motif : lines_from(after(ply), from)) {
                const Square guard = motif.targets.first();
                const bool is_absolute = after(ply).piece_on(motif.behind).role == Role::king;
                const bool pays_for_taking = is_answered && line_[ply + 1].from() == guard && captures(ply + 2) &&
                                             line_[ply + 2].to() == motif.behind;
                Bitboard stops = move.to();
                if (is_mate(ply))
                    stops |= between(move.to(), *after(ply).king(other(us_))) -
                             (after(ply).of(Role::pawn).has(guard) ? Bitboard::all() : Bitboard());
                if (motif.kind == Motif::Kind::pin && (seen_from(after(ply), guard) & stops).any() && matters &&
                    (pays_for_taking || (is_absolute && !is_answered)))
                    add(IdeaKind::pin, ply, after(ply), from, guard, motif.behind);
            }
        }
    }

    void find_discovery(std::size_t ply) {
        const Move move = line_[ply];
        const Bitboard checkers = positions_[ply + 1].checkers();
        if (checkers.several())
            return add(IdeaKind::double_check, ply, after(ply), (checkers - move.to()).first(),
                       *after(ply).king(other(us_)));
        for (const Square from : move.is_castling() ? Bitboard() : after(ply).of(us_) - move.to()) {
            const Bitboard uncovered =
                (seen_from(after(ply), from) - seen_from(before(ply), from)) & after(ply).of(other(us_));
            for (const Square target : uncovered) {
                // The other side sees to the uncovered attack, and so has no time for what the moved piece does.
                const bool gains_time = targets_of(after(ply), from).has(target) &&
                                        (mates_              ? checkers.has(from)
                                         : captures(ply + 2) ? line_[ply + 2].from() == move.to()
                                                             : false);
                const bool covers_capture = checkers.has(from) && captures(ply);
                if (gains_time || covers_capture ||
                    (is_taken(target, ply, from) && !after(ply).of(Role::pawn).has(target)))
                    add(IdeaKind::discovered_attack, ply, after(ply), from, target, move.to());
            }
        }
    }

    /// The three ways to be rid of a defender: take it, draw it away, or draw a bigger piece into harm.
    void find_lures(std::size_t ply) {
        if (ply + 2 >= line_.size())
            return;
        const Move move = line_[ply];
        const Move reply = line_[ply + 1];
        const Move blow = line_[ply + 2];
        // What could have been won at once owes nothing to the loss of its guard.
        const bool needed_guard =
            captures(ply + 2) && !before(ply + 2).of(Role::pawn).has(blow.to()) &&
            (!contains(legal_moves(positions_[ply]), blow) || exchange_gain(positions_[ply], blow) < 2);
        const bool strikes = blow.to() != move.to() &&
                             ((mates_ && positions_[ply + 3].in_check()) || blow.promotion() || needed_guard);
        const bool is_unguarded = !captures(ply + 3) || line_[ply + 3].to() != blow.to();
        const bool takes_bait = captures(ply + 1) && reply.to() == move.to();
        const Role lured = after(ply).piece_on(reply.from()).role;
        if (strikes && is_unguarded && captures(ply) && !move.is_en_passant() &&
            seen_from(before(ply), move.to()).has(blow.to()) && takes_bait)
            add(IdeaKind::remove_defender, ply, before(ply), move.from(), move.to(), blow.to());
        else if (strikes && is_unguarded && (takes_bait || positions_[ply + 1].in_check()) &&
                 blow.to() != reply.to() && seen_from(after(ply), reply.from()).has(blow.to()) &&
                 !seen_from(after(ply + 1), reply.to()).has(blow.to()) &&
                 (takes_bait || (blow.from() != move.to() && lured == Role::king)) &&
                 (lured != Role::king || !mates_))
            add(IdeaKind::deflection, ply, after(ply), move.to(), reply.from(), blow.to());
        else if (takes_bait && (lured == Role::king || lured == Role::queen) && blow.to() != move.to() &&
                 after(ply + 1).lead(us_) < before(ply).lead(us_) &&
                 seen_from(after(ply + 2), blow.to()).has(reply.to()))
            add(IdeaKind::attraction, ply, after(ply), move.to(), reply.from(), reply.to());
    }

    void find_trap(std::size_t ply) {
        const Position& position = positions_[ply + 1];
        const Bitboard officers = after(ply).of(other(us_)) - after(ply).of(Role::pawn) - after(ply).of(Role::king);
        if (position.in_check() || mates_ || any_of(ideas_, [](const Idea& idea) { return is_tactic(idea.kind); }))
            return;
        for (const Square target : officers& targets_of(after(ply), line_[ply].to())) {
            const bool gets_away = any_of(legal_moves(position), [&](Move flight) {
                return flight.from() == target && exchange_gain(position, flight) >= 0;
            });
            if (!gets_away && is_taken(target, ply))
                add(IdeaKind::trapped_piece, ply, after(ply), line_[ply].to(), target);
        }
    }

    void find_in_between(Square last_capture) {
        const bool could_take_back =
            any_of(legal_moves(positions_[0]), [&](Move move) { return move.to() == last_capture; });
        if (could_take_back && line_[0].to() != last_capture && (captures(0) || positions_[1].in_check()) &&
            captures(2) && line_[2].to() == last_capture)
            add(IdeaKind::in_between, 0, after(0), line_[0].to(), last_capture);
    }

    void find_gains() {
        for (std::size_t ply = 0; ply < line_.size(); ply += 2)
            if (line_[ply].promotion() && (mates_ || gain_from(ply) > 1))
                add(IdeaKind::promotion, ply, after(ply), line_[ply].to(), {});
        if (!captures(0) || mates_)
            return;
        const Move move = line_[0];
        const bool has_trick =
            any_of(ideas_, [](const Idea& idea) { return idea.ply == 0 && is_tactic(idea.kind); });
        const bool is_free = after(0).attackers(move.to(), other(us_)).empty() ||
                             (!has_trick && !any_of(legal_moves(positions_[1]),
                                                    [&](Move reply) { return reply.to() == move.to(); }));
        // Where a trick wins more than the capture does, the capture is not the point.
        if (is_free && (!has_trick || 2 * gain_of(positions_[0], move) > gain_from(0)))
            add(IdeaKind::free_capture, 0, before(0), move.from(), move.victim());
        else if (!has_trick && exchange_gain(positions_[0], move) > 0)
            add(IdeaKind::good_trade, 0, before(0), move.from(), move.victim());
    }

    void find_ending() {
        const std::size_t last = line_.size() - 1;
        const Board& board = positions_.back().board();
        if (is_stalemate(positions_.back()))
            add(IdeaKind::stalemate, last, board, line_[last].to(), *board.king(positions_.back().turn()));
        if (!mates_)
            return;
        const Square king = *board.king(other(us_));
        const Square checker = positions_.back().checkers().first();
        const Bitboard ahead = king_attacks(king) - Bitboard::rank(king.rank());
        const bool is_walled_in = king.rank_for(other(us_)) == 0 && checker.rank() == king.rank() &&
                                  (ahead & board.of(other(us_))).several() &&
                                  (ahead - board.of(other(us_))).count() <= 1;
        if (is_walled_in)
            add(IdeaKind::back_rank, last, board, checker, king);
        add(IdeaKind::mate, last, board, checker, king);
    }

    std::span<const Move> line_;
    std::vector<Position> positions_;
    Color us_;
    bool mates_ = false;
    std::vector<Idea> ideas_;
};

} // namespace

std::string_view name(Idea::Kind kind) {
    constexpr std::array names{
        "free-capture",      "good-trade",   "save-piece",      "fork",       "pin",        "skewer",
        "discovered-attack", "double-check", "remove-defender", "deflection", "attraction", "trapped-piece",
        "in-between",        "promotion",    "back-rank",       "mate",       "stop-mate",  "stalemate"};
    return names[static_cast<std::size_t>(kind)];
}

std::vector<Idea> ideas_in(const Position& start, std::span<const Move> line, std::optional<Square> last_capture) {
    return line.empty() ? std::vector<Idea>() : IdeaFinder(start, line).find(last_capture);
}

} // namespace catur

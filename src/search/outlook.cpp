#include "search/outlook.hpp"

#include "base/lists.hpp"
#include "rules/legal_moves.hpp"
#include "search/analysis.hpp"
#include "search/move_order.hpp"

namespace catur {

namespace {

constexpr int positions_in_a_glance = 10'000;

/// The fewest moves after which the captures pause and most of `gain` is in hand, and hardly more than that.
std::size_t plies_to_show(const Outlook& whole, int gain, bool follows_capture) {
    const Color us = whole.start.turn();
    Position position = whole.start;
    for (std::size_t plies = 1; plies < whole.moves.size(); ++plies) {
        position = position.after(whole.moves[plies - 1]);
        const Move next = whole.moves[plies];
        const int so_far = position.board().lead(us) - whole.start.board().lead(us);
        // An even trade somewhere else is another story.
        const bool is_elsewhere =
            position.turn() != us && position.is_capture(next) && next.to() != whole.moves[plies - 1].to();
        const bool is_even = plies + 1 < whole.moves.size() && whole.moves[plies + 1].to() == next.to() &&
                             gain_of(position, next) == gain_of(position.after(next), whole.moves[plies + 1]);
        if (is_elsewhere && is_even && gain > 0 && so_far == gain)
            return plies;
        // So is the small change that either side picks up after a piece has fallen for good.
        const bool has_fallen =
            position.turn() != us && !follows_capture && so_far >= 3 && next.to() != whole.moves[plies - 1].to();
        if (has_fallen && 2 * so_far > gain && 3 * (so_far - gain) <= so_far)
            return plies;
        const bool goes_on =
            position.is_capture(next) && (position.turn() != us || (gain <= 0 && next.to() == whole.moves[0].to()));
        if (!goes_on && (gain <= 0 || (3 * so_far > 2 * gain && so_far <= gain)))
            return plies;
    }
    return whole.moves.size();
}

/// A check or a counter-threat may keep a capture from being played, but that saves nothing.
bool is_still_on(const Position& position, Move capture) {
    const Board& board = position.board();
    return board.of(other(position.turn())).has(capture.to()) &&
           board.attackers(capture.to(), position.turn()).has(capture.from()) &&
           exchange_gain(position, capture) > 0;
}

Variation glanced(const Position& position, const WaysToWin& ways) {
    if (is_checkmate(position))
        return {{}, -won_score};
    if (legal_moves(position).empty())
        return {{}, is_stalemate(position) ? 0 : position.board().lead(position.turn())};
    Analysis analysis(position, std::nullopt, ways, positions_in_a_glance);
    while (analysis.advance()) {
    }
    return analysis.best();
}

} // namespace

Position Outlook::after(std::size_t plies) const {
    Position position = start;
    for (std::size_t at = 0; at < plies; ++at)
        position = position.after(moves[at]);
    return position;
}

bool Outlook::runs_a_pawn() const {
    Square pawn = moves.front().from();
    for (std::size_t ply = 0; ply < moves.size() && moves[ply].from() == pawn; ply += 2) {
        if (moves[ply].promotion())
            return true;
        if (after(ply).is_capture(moves[ply]))
            break;
        pawn = moves[ply].to();
    }
    return false;
}

const Idea* Outlook::main_idea() const {
    if (const Idea* gift =
            first_where(ideas, [](const Idea& idea) { return idea.kind == Idea::Kind::free_capture; }))
        return gift;
    const Idea* trick = first_where(ideas, [](const Idea& idea) { return is_tactic(idea.kind); });
    if (trick != nullptr || ideas.empty())
        return trick;
    return &ideas.front();
}

Outlook outlook_of(const Position& start, const Variation& variation, std::optional<Square> last_capture) {
    Outlook outlook{.start = start, .moves = variation.moves, .score = variation.score};
    const int lead = start.board().lead(start.turn());
    const auto lead_at_end = [&] { return outlook.after(outlook.moves.size()).board().lead(start.turn()); };
    if (is_won(variation.score))
        outlook.end = Outlook::End::win;
    else if (variation.score == 0 &&
             (std::abs(lead_at_end()) >= 2 || is_stalemate(outlook.after(outlook.moves.size()))))
        outlook.end = Outlook::End::draw;
    else
        outlook.moves.erase(outlook.moves.begin() + static_cast<std::ptrdiff_t>(plies_to_show(
                                                        outlook, std::min(variation.score, lead_at_end()) - lead,
                                                        last_capture.has_value())),
                            outlook.moves.end());
    // What is taken only to be given back, or on the way to being mated, is no gain.
    outlook.gain = outlook.end == Outlook::End::open && variation.score <= lead ? std::min(lead_at_end() - lead, 0)
                                                                                : lead_at_end() - lead;
    if (outlook.gain > 0 || outlook.end != Outlook::End::open)
        outlook.ideas = ideas_in(start, outlook.moves, last_capture);
    return outlook;
}

Outlook glance_at(const Position& start, std::vector<Move> moves, const WaysToWin& ways,
                  std::optional<Square> last_capture) {
    const Position reached = Outlook{start, moves}.after(moves.size());
    const Variation rest = glanced(reached, ways);
    const int score = reached.turn() == start.turn() ? rest.score : -rest.score;
    // Moves that have won something for good speak for themselves, whatever else might follow.
    if (!moves.empty() && !rest.moves.empty()) {
        Outlook plain{start, moves};
        if (reached.is_capture(rest.moves.front()))
            plain.moves.push_back(rest.moves.front());
        const int lead = plain.after(plain.moves.size()).board().lead(start.turn());
        if (score >= lead && lead >= start.board().lead(start.turn()) + 2)
            return outlook_of(start, {plain.moves, lead}, last_capture);
    }
    append(moves, rest.moves);
    return outlook_of(start, {std::move(moves), score}, last_capture);
}

void credit_defence(Outlook& line, const Outlook& threat) {
    if (threat.moves.empty() || line.wins() || (line.pays() && line.gain > 1))
        return;
    const Board& board = line.start.board();
    const Move blow = threat.moves.front();
    const Square piece = line.moves.front().from();
    const bool holds = line.score >= board.lead(line.start.turn());
    if (threat.wins() && is_checkmate(threat.after(threat.moves.size())) && !is_lost(line.score) &&
        (holds || !line.after(1).in_check()))
        line.ideas.push_back({Idea::Kind::stop_mate, 0, board, piece, {}, threat.moves.back().to()});
    else if (holds && threat.start.is_capture(blow) && exchange_gain(threat.start, blow) > 0 &&
             !is_still_on(line.after(1), blow))
        line.ideas.push_back({Idea::Kind::save_piece, 0, board, piece, blow.victim()});
}

Outlook threat_in(const Position& position, const WaysToWin& ways) {
    if (position.in_check())
        return {position};
    Outlook threat = glance_at(position.after_pass(), {}, ways);
    // A threat is something that can be seen coming.
    constexpr std::size_t longest = 5;
    return threat.pays() && threat.moves.size() <= longest ? threat : Outlook{position};
}

} // namespace catur

#include "search/point_search.hpp"

#include "rules/legal_moves.hpp"
#include "rules/outcome.hpp"
#include "search/move_order.hpp"

namespace catur {

namespace {

constexpr std::size_t table_size = std::size_t{1} << 16;

std::uint64_t key_of(const Position& position) {
    const Setup& setup = position.setup();
    std::uint64_t rest = index(setup.turn) + 2 * (setup.en_passant ? setup.en_passant->index() : 0);
    for (const Color side : colors)
        for (const Wing wing : wings)
            rest = rest * 2 + (setup.castling.has({side, wing}) ? 1 : 0);
    const std::uint64_t key = (setup.board.hash() + rest) * 0x9E3779B97F4A7C15ULL;
    return key ^ key >> 31;
}

/// The table counts a mate from the position, and the search from the root.
int shifted(int score, int plies) {
    if (is_won(score))
        return score + plies;
    return is_lost(score) ? score - plies : score;
}

} // namespace

struct PointSearch::Node {
    Position position;
    int ply = 0;
    int lead = 0; ///< of the side to move
    bool in_check = false;
    bool follows_pass = false;
};

/// Gives a node's moves from the most promising on, sorting no more of them than are asked for.
class PointSearch::Picker {
public:
    struct Pick {
        Move move;
        int merit;
        int gain;
        bool checks;
    };

    void add(const Pick& pick) { picks_[count_++] = pick; }
    const Pick* next() {
        if (taken_ == count_)
            return nullptr;
        Pick* const first = picks_.data() + taken_++;
        std::iter_swap(first, std::max_element(first, picks_.data() + count_,
                                               [](const Pick& a, const Pick& b) { return a.merit < b.merit; }));
        return first;
    }
    bool is_full() const { return count_ == picks_.size(); }

private:
    std::array<Pick, 256> picks_; // NOLINT: filling it would cost more than the rest of the node
    std::size_t count_ = 0;
    std::size_t taken_ = 0;
};

PointSearch::PointSearch(const WaysToWin& ways) : ways_(ways), table_(table_size), history_(std::size_t{64} * 64) {}

std::optional<Variation> PointSearch::score(const Position& position, Move move, int depth, int floor, int ceiling,
                                            Budget& budget) {
    budget_ = &budget;
    longest_extended_ = 2 * depth + 2;
    // The position itself stays off the path: coming back to it once gives nothing away.
    const int score =
        after({position, 0, position.board().lead(position.turn())}, move, depth - 1, {floor, ceiling});
    if (budget.exhausted())
        return std::nullopt;
    extend_line(0, move);
    return Variation{lines_[0], score};
}

void PointSearch::extend_line(int ply, Move move) {
    lines_[ply].assign(1, move);
    lines_[ply].insert(lines_[ply].end(), lines_[ply + 1].begin(), lines_[ply + 1].end());
}

int PointSearch::after(const Node& node, Move move, int depth, Window window) {
    lines_[node.ply + 1].clear();
    if (ways_.any() && ways_.won_by(node.position, move))
        return won_score - node.ply - 1;
    Node next{node.position.after(move), node.ply + 1, -node.lead - gain_of(node.position, move)};
    next.in_check = next.position.in_check();
    return -search(next, depth, window.opposite());
}

int PointSearch::stuck_score(const Node& node) const {
    const Position& position = node.position;
    if (node.in_check || position.variant() == Variant::shatranj ||
        ways_.allows(other(position.turn()), WayToWin::no_move))
        return node.ply - won_score;
    // On a practice board, a side that cannot move just stands.
    return ways_.any() || position.board().king(position.turn()) ? 0 : node.lead;
}

std::optional<int> PointSearch::ending(const Node& node) {
    const Position& position = node.position;
    const Board& board = position.board();
    if (!budget_->spend() || node.ply >= most_plies)
        return node.lead;
    if (position.variant() == Variant::shatranj && board.has_both_kings() && !board.of(position.turn()).several()) {
        const State state = state_of(Game(position));
        if (state == State::bare_king || state == State::both_bared)
            return state == State::bare_king ? node.ply - won_score : 0;
    }
    if (constexpr int seventy_five_moves = 150;
        position.setup().halfmove_clock >= seventy_five_moves && !is_checkmate(position))
        return 0;
    const Bitboard mating = board.of(Role::pawn) | board.of(Role::rook) | board.of(Role::queen);
    if (mating.empty() && !ways_.any() && lacks_mating_material(position))
        return 0;
    return std::nullopt;
}

bool PointSearch::holds_without_moving(const Node& node, int depth, Window window) {
    const Board& board = node.position.board();
    // With few pieces, having to move is often the whole trouble.
    const Bitboard officers = board.of(node.position.turn()) - board.of(Role::pawn) - board.of(Role::king);
    if (window.is_open() || node.in_check || node.follows_pass || depth < 2 || node.lead < window.ceiling ||
        officers.empty() || is_lost(window.ceiling) || ways_.any())
        return false;
    const Node passed{node.position.after_pass(), node.ply + 1, -node.lead, false, true};
    return -search(passed, depth - (depth > 5 ? 4 : 3), window.opposite()) >= window.ceiling;
}

int PointSearch::search(const Node& node, int depth, Window window) {
    lines_[node.ply].clear();
    if (const auto score = ending(node))
        return *score;
    depth += node.in_check && depth >= 0 && node.ply < longest_extended_ ? 1 : 0;
    path_[node.ply] = 0;
    if (depth <= 0)
        return settle(node, depth, window);
    if (won_score - node.ply - 1 <= window.floor)
        return window.floor; // no mate from here is quicker than the one in hand

    const std::uint64_t key = path_[node.ply] = key_of(node.position);
    for (int ply = node.ply - 4; ply >= std::max(node.ply - node.position.setup().halfmove_clock, 0); ply -= 2)
        if (path_[ply] == key)
            return 0;
    Entry entry = table_[key % table_size];
    if (entry.check != key >> 32)
        entry = {static_cast<std::uint32_t>(key >> 32)};
    // The line that is to be shown is searched again, so that it comes out whole.
    if (const int known = shifted(entry.score, -node.ply);
        entry.bound != Bound::none && entry.depth >= depth && !window.is_open() &&
        (known >= window.ceiling ? entry.bound != Bound::upper : entry.bound != Bound::lower))
        return known;
    if (holds_without_moving(node, depth, window))
        return window.ceiling;

    const int best = search_moves(node, depth, window, entry);
    entry.score = static_cast<std::int16_t>(shifted(best, node.ply));
    entry.depth = static_cast<std::int8_t>(depth);
    entry.bound = best <= window.floor ? Bound::upper : Bound::exact;
    entry.bound = best >= window.ceiling ? Bound::lower : entry.bound;
    if (!budget_->exhausted())
        table_[key % table_size] = entry;
    return best;
}

void PointSearch::remember_cut(int ply, int depth, Move move, int gain) {
    // Captures are tried early anyway.
    if (gain > 0)
        return;
    killers_[ply] = move;
    history_of(move) += depth * depth;
}

int PointSearch::search_moves(const Node& node, int depth, Window window, Entry& entry) {
    const Position& position = node.position;
    const MoveList moves = legal_moves(position);
    if (moves.empty())
        return stuck_score(node);
    const CheckFinder finder(position);
    // A last quiet move wins no points, since the other side may then stand.
    const bool skips_quiet = depth == 1 && !node.in_check && node.lead <= window.floor && !ways_.any() &&
                             position.board().of(other(position.turn())).count() > 3;
    Picker picker;
    for (const Move move : moves) {
        const Role role = position.mover(move).role;
        const int gain = gain_of(position, move);
        const bool checks = finder.checks(move, role);
        if ((skips_quiet && !checks && node.lead + gain <= window.floor) || picker.is_full())
            continue;
        int merit = checks ? 1'000'000 : std::min(history_of(move), 900'000);
        if (move == entry.move)
            merit = 9'000'000;
        else if (gain > 0 && (gain >= points(role) || exchange_gain(position, move) >= 0))
            merit = 3'000'000 + gain * 16 - points(role);
        else if (move == killers_[node.ply])
            merit = 2'000'000;
        picker.add({move, merit, gain, checks});
    }

    int best = skips_quiet ? window.floor : -won_score;
    bool is_first = true;
    for (const Picker::Pick* pick = picker.next(); pick != nullptr && !budget_->exhausted(); pick = picker.next()) {
        const int floor = std::max(window.floor, best);
        int score = after(node, pick->move, depth - 1, {floor, is_first ? window.ceiling : floor + 1});
        if (!is_first && score > floor && score < window.ceiling)
            score = after(node, pick->move, depth - 1, {floor, window.ceiling});
        is_first = false;
        best = std::max(best, score);
        if (score <= floor)
            continue;
        entry.move = pick->move;
        if (window.is_open())
            extend_line(node.ply, pick->move);
        if (score < window.ceiling)
            continue;
        remember_cut(node.ply, depth, pick->move, pick->gain);
        break;
    }
    return best;
}

int PointSearch::settle(const Node& node, int depth, Window window) {
    constexpr int longest_exchange = 10;
    const Position& position = node.position;
    // Only a side with few pieces is likely to be stuck, which is worth finding out before resting.
    const bool may_be_stuck = node.in_check || position.board().of(position.turn()).count() <= 3;
    if (!may_be_stuck && (node.lead >= window.ceiling || depth < -longest_exchange))
        return node.lead;
    const MoveList moves = legal_moves(position);
    if (moves.empty())
        return stuck_score(node);
    int best = node.in_check && depth >= -longest_exchange ? -won_score : node.lead;
    if (best >= window.ceiling || depth < -longest_exchange)
        return best;

    const CheckFinder finder(position);
    Picker picker;
    for (const Move move : moves) {
        const Role role = position.mover(move).role;
        const int gain = gain_of(position, move);
        // At its first ply it tries the checks too, which finds a mate at the end of a line.
        const bool checks = (gain > 0 || depth == 0) && finder.checks(move, role);
        const bool pays = gain > 0 && (checks || ways_.any() || node.lead + gain > window.floor) &&
                          (gain >= points(role) || exchange_gain(position, move) >= 0);
        if ((node.in_check || pays || (checks && depth == 0)) && !picker.is_full())
            picker.add({move, (pays ? 1000 : 0) + gain * 16 - points(role), gain, checks});
    }
    for (const Picker::Pick* pick = picker.next(); pick != nullptr && best < window.ceiling; pick = picker.next()) {
        const int floor = std::max(window.floor, best);
        const int score = after(node, pick->move, depth - 1, {floor, window.ceiling});
        best = std::max(best, score);
        if (score > floor && window.is_open())
            extend_line(node.ply, pick->move);
    }
    return best;
}

} // namespace catur

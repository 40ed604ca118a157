#include "play/opening_habits.hpp"

#include "base/lists.hpp"
#include "language/names.hpp"

namespace catur {

std::string_view name(OpeningHabit habit) {
    constexpr std::array names{"king-walk", "same-piece", "no-castling"};
    return names[static_cast<std::size_t>(habit)];
}

std::vector<OpeningHabit> habits_in(const Game& game, const Assessment& move) {
    const Position& before = game.position();
    const Board& board = before.board();
    const Color us = before.turn();
    const Move played = move.move();
    const bool is_opening = !game.plies().empty() &&
                            is_repetition(game.plies().front().before, Position::start()) &&
                            before.variant() == Variant::chess && board.of(other(us), Role::queen).any();
    if (!is_opening || before.in_check() || before.is_capture(played) || played.is_castling() ||
        move.played.pays() || !move.threat.moves.empty())
        return {};
    constexpr int developed_by = 10;
    constexpr int opening_ends = 20;
    const auto may_castle = [&](const Position& position) {
        return any_of(wings, [&](Wing wing) { return position.setup().castling.has({us, wing}); });
    };
    const Role role = before.mover(played).role;
    const Bitboard at_home =
        (board.of(us, Role::knight) | board.of(us, Role::bishop)) & Bitboard::rank(us == Color::white ? 0 : 7);
    const bool has_moved = any_of(game.plies(), [&](const Game::Ply& ply) {
        return ply.move && ply.before.turn() == us && ply.move->to() == played.from();
    });
    std::vector<OpeningHabit> habits;
    if (role == Role::king && may_castle(before) && before.move_number() <= opening_ends)
        habits.push_back(OpeningHabit::king_walk);
    if (role != Role::king && role != Role::pawn && has_moved && at_home.several() &&
        before.move_number() <= developed_by)
        habits.push_back(OpeningHabit::same_piece);
    if (may_castle(move.after()) && before.move_number() > developed_by && before.move_number() <= opening_ends)
        habits.push_back(OpeningHabit::no_castling);
    return habits;
}

Explanation remark_on(OpeningHabit habit, const Phrase& who) {
    return {.tone = Tone::hint,
            .title = say("habit.title"),
            .text = say("habit", name(habit)).with("who", who),
            .topic = habit == OpeningHabit::same_piece ? "opening" : "castling"};
}

} // namespace catur

#include "classroom/position_editor.hpp"

#include "base/dispatch.hpp"
#include "language/names.hpp"
#include "language/setup_words.hpp"
#include "rules/attacks.hpp"
#include "rules/game.hpp"

namespace catur {
namespace {

Castling castling_number(std::size_t option) {
    return {colors[option / 2 % 2], wings[option % 2]};
}

bool stands_ready(const Board& board, Castling castling) {
    return board.of(castling.side, Role::king).has(castling.king_from()) &&
           board.of(castling.side, Role::rook).has(castling.rook_from());
}

} // namespace

Setup edited(Setup setup, const Edit& change) {
    const Board before = setup.board;
    dispatch(
        change,
        [&](const edit::Put& put) {
            if (put.piece && setup.board.at(put.square) != put.piece)
                setup.board.put(put.square, *put.piece);
            else
                setup.board.remove(put.square);
        },
        [&](edit::Shift shift) {
            if (const auto piece = setup.board.at(shift.from)) {
                setup.board.remove(shift.from);
                setup.board.put(shift.to, *piece);
            }
        },
        [&](edit::SetTurn set) { setup.turn = set.turn; },
        [&](edit::ToggleCastling toggle) {
            if (const Castling castling = castling_number(toggle.option); setup.castling.has(castling))
                setup.castling.revoke(castling);
            else
                setup.castling.grant(castling);
        },
        [&](edit::SetEnPassant set) { setup.en_passant = set.square; },
        [&](edit::Clear) { setup = {.turn = setup.turn}; },
        [&](edit::StartPosition) { setup = Position::start().setup(); });
    // A king and a rook that have just been put at home have not moved.
    for (std::size_t option = 0; option < 4 && setup.variant == Variant::chess; ++option)
        if (const Castling castling = castling_number(option);
            stands_ready(setup.board, castling) && !stands_ready(before, castling))
            setup.castling.grant(castling);
    const ImpossibleRights impossible = impossible_rights(setup);
    for (const Castling castling : impossible.castling)
        setup.castling.revoke(castling);
    if (impossible.en_passant)
        setup.en_passant.reset();
    setup.halfmove_clock = 0;
    return setup;
}

std::vector<CastlingOption> castling_options(const Setup& setup) {
    std::vector<CastlingOption> options;
    for (std::size_t option = 0; option < 4; ++option) {
        const Castling castling = castling_number(option);
        const bool is_granted = setup.castling.has(castling);
        options.push_back({say("editor.castling", name(castling.wing)).with("side", side_name(castling.side)),
                           is_granted,
                           is_granted || edited(setup, edit::ToggleCastling{option}).castling.has(castling)});
    }
    return options;
}

Bitboard en_passant_options(const Setup& setup) {
    Bitboard squares;
    for (const Square square : Bitboard::rank(setup.turn == Color::white ? 5 : 2))
        if (edited(setup, edit::SetEnPassant{square}).en_passant &&
            (pawn_attacks(other(setup.turn), square) & setup.board.of(setup.turn, Role::pawn)).any())
            squares |= square;
    return squares;
}

Explanation verdict_on(const Setup& setup) {
    const auto position = Position::from(setup);
    if (position && setup.board.has_both_kings())
        return {
            .tone = Tone::success, .title = say("editor.playable"), .text = explain_state(Game(*position)).text};
    if (position)
        return {.title = say("editor.practice"), .text = say("editor.practice.text")};
    Explanation why{.tone = Tone::refused,
                    .title = say("editor.impossible"),
                    .text = fault_words(setup.board, position.error())};
    for (const SetupFault& fault : position.error())
        why.markup.add(Mark::culprit, fault.squares);
    return why;
}

} // namespace catur

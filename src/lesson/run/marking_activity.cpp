#include "lesson/run/marking_activity.hpp"

#include "base/lists.hpp"
#include "language/names.hpp"
#include "rules/judge.hpp"

namespace catur {
namespace {

using Kind = Marking::Kind;

/// Why the piece on `from` does not attack `to`.
Explanation out_of_reach(const Board& board, Square from, Square to) {
    const Piece piece = board.piece_on(from);
    const Bitboard blockers = between(from, to) & board.occupied();
    Explanation why{.text = say("touch.out-of-reach"), .topic = std::string(name(piece.role))};
    if (from == to) {
        why.text = say("touch.itself");
    } else if (attacks(piece, from, board.occupied()).has(to)) {
        why.text = say("touch.protects");
    } else if (attacks(piece, from, {}).has(to)) {
        why.text = say("touch.blocked").with("blockers", pieces_on(board, blockers));
        why.markup.add(Mark::culprit, blockers);
    }
    why.text = why.text.with("piece", piece_on(board, from))
                   .with("square", to.name())
                   .with("shape", say("shape", name(piece.role)));
    return why;
}

Phrase what_stands_on(const Board& board, Square square) {
    return board.at(square) ? say("touch.that-is").with("piece", piece_on(board, square))
                            : say("touch.empty").with("square", square.name());
}

/// For the questions whose answers are pieces of one side.
Explanation wrong_piece(const Marking& marking, const Board& board, Square square) {
    if (!board.of(marking.side).has(square))
        return {.text = Phrase::sentences({what_stands_on(board, square),
                                           say("touch.want-color").with("color", color_name(marking.side))})};
    if (marking.kind == Kind::attackers || marking.kind == Kind::protectors)
        return out_of_reach(board, square, marking.subject);
    if (board.of(Role::king).has(square))
        return {.text = say("touch.not-the-king")};
    if (marking.kind == Kind::pinned)
        return {.text = say("touch.not-pinned").with("piece", piece_on(board, square)), .topic = "pinned"};
    const Bitboard protectors = board.attackers(square, marking.side);
    Explanation why{
        .text =
            say("touch.protected").with("piece", piece_on(board, square)).with("by", pieces_on(board, protectors)),
        .topic = "protect"};
    for (const Square protector : protectors)
        why.markup.add(Arrow{protector, square});
    return why;
}

Explanation wrong_square(const Marking& marking, const Marking::Round& round, const Game& game, Square square) {
    const Board& board = game.board();
    const auto about = [&](const char* key) {
        return say(key)
            .with("square", square.name())
            .with("file", std::string(1, square.file_letter()))
            .with("rank", square.rank() + 1);
    };
    switch (marking.kind) {
    case Kind::moves: {
        const Ruling ruling = judge(game, {marking.subject, square});
        if (ruling || square == marking.subject)
            return {.text = say(ruling ? "touch.castling" : "touch.itself")};
        Explanation why = explain(game.position(), ruling.error());
        why.markup = {}; // its dots would give the rest away
        why.markup.add(Mark::culprit, ruling.error().culprits);
        return why;
    }
    case Kind::attacks: return out_of_reach(board, marking.subject, square);
    case Kind::attacked:
        return {.text = about(board.of(marking.side).has(square) ? "touch.own-square" : "touch.not-attacked")
                            .with("color", color_name(marking.side))};
    case Kind::pieces: return {.text = what_stands_on(board, square)};
    case Kind::file: return {.text = about("touch.other-file"), .topic = "board"};
    case Kind::rank: return {.text = about("touch.other-rank"), .topic = "board"};
    case Kind::diagonal: return {.text = about("touch.other-diagonal"), .topic = "board"};
    case Kind::find: return {.text = about("touch.other-square"), .topic = "board"};
    case Kind::these: return {};
    case Kind::place: {
        const Phrase words = about(board.at(square) ? "touch.place-of" : "touch.place-of-none");
        const Piece owner = board.at(square).value_or(Piece());
        return {.text = words.with("placed", piece_name(round.piece.value_or(Piece())))
                            .with("piece", piece_name(owner))
                            .with("count", board.of(owner).count()),
                .topic = "setup"};
    }
    default: return wrong_piece(marking, board, square);
    }
}

} // namespace

void MarkingActivity::draw(Scene& scene) const {
    Activity::draw(scene);
    if (marking_.kind == Kind::place) {
        for (const Marking::Round& round : marking_.rounds)
            for (const Square square : round.squares - progress_.found)
                scene.diagram.board.remove(square);
    } else {
        scene.diagram.markup.add(Mark::right, progress_.found);
    }
    if (contains(std::array{Kind::moves, Kind::attacks, Kind::attackers, Kind::protectors}, marking_.kind))
        scene.diagram.markup.add(Mark::spot, marking_.subject);
    scene.input = {};
    if (is_solved())
        return;

    const Marking::Round& round = marking_.rounds[progress_.round];
    const bool counts_rounds = marking_.kind == Kind::find;
    const int total = counts_rounds ? count_of(marking_.rounds) : round.squares.count();
    scene.input = Touching{};
    scene.prompt =
        Prompt{say(marking_.kind == Kind::place ? "prompt.place" : "prompt.squares"), round.ask, {}, round.piece};
    if (total > 1)
        scene.prompt->detail =
            say("prompt.found")
                .with("found", counts_rounds ? static_cast<int>(progress_.round) : progress_.in_round.count())
                .with("total", total);
}

Explanation MarkingActivity::explain_miss(const Marking::Round& round, Square square) const {
    Explanation why = wrong_square(marking_, round, game(), square);
    why.tone = Tone::wrong;
    why.title = say("touch.title");
    why.text = Phrase::sentences({why.text, marking_.because});
    why.markup.add(Mark::wrong, square);
    return why;
}

Response MarkingActivity::touch(const std::vector<Square>& squares) {
    Progress next = progress_;
    for (const Square square : squares) {
        const Marking::Round& round = marking_.rounds[std::min(next.round, marking_.rounds.size() - 1)];
        // A second touch on a square just found is a double click, not an answer.
        if (next.found.has(square) && !(round.squares - next.in_round).has(square))
            continue;
        if (!round.squares.has(square))
            return {Response::Effect::mistake, explain_miss(round, square)};
        next.in_round |= square;
        next.found |= square;
        if (next.in_round == round.squares && next.round < marking_.rounds.size())
            next = {next.round + 1, {}, next.found};
    }
    progress_ = next;
    return {Response::Effect::progress};
}

Explanation MarkingActivity::hint(int rung) {
    const Square square = wanted().first();
    if (rung == 0 && marking_.kind != Kind::file) {
        Explanation hint = hint_of(say("hint.file").with("file", std::string(1, square.file_letter())));
        hint.markup.add(Mark::spot, Bitboard::file(square.file()));
        return hint;
    }
    Explanation hint = hint_of(say("hint.square").with("square", square.name()));
    hint.markup.add(Mark::hint, square);
    return hint;
}

} // namespace catur

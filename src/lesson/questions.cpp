#include "lesson/questions.hpp"

#include "advice/exchange.hpp"
#include "base/lists.hpp"
#include "language/names.hpp"
#include "notation/write_move.hpp"
#include "rules/judge.hpp"
#include "rules/legal_moves.hpp"

namespace catur::question {
namespace {

/// Every answer has the same explanation: the truth about the board.
Quiz with_answers(Phrase ask, const std::vector<Phrase>& labels, std::size_t right, const Explanation& why) {
    Quiz quiz{.ask = std::move(ask)};
    for (const Phrase& label : labels)
        quiz.answers.push_back({label, quiz.answers.size() == right, why});
    return quiz;
}

/// Moves the right answer, which is first, to a place that looks arbitrary and is the same every time.
void shuffle(Quiz& quiz, std::size_t seed) {
    const auto shift = static_cast<std::ptrdiff_t>((seed + seed / 8) % quiz.answers.size());
    std::rotate(quiz.answers.begin(), quiz.answers.begin() + shift, quiz.answers.end());
}

Phrase points_of(const Board& board, Color side) {
    std::vector<Phrase> kinds;
    for (const Role role :
         {Role::queen, Role::rook, Role::bishop, Role::knight, Role::ferz, Role::alfil, Role::pawn})
        if (const int count = board.of(side, role).count(); count > 0)
            kinds.push_back(say("quiz.points.kind")
                                .with("count", count)
                                .with("role", role_name(role))
                                .with("points", count * points(role)));
    return say(kinds.empty() ? "quiz.points.none" : "quiz.points")
        .with("side", side_name(side))
        .with("pieces", Phrase::all_of(kinds))
        .with("total", board.material(side));
}

} // namespace

Quiz legal(const Game& game, const Attempt& attempt) {
    const Position& position = game.position();
    const Ruling ruling = judge(game, attempt);
    const auto castling = castling_meant(position, attempt);
    Phrase ask = say("ask.legal").with("piece", piece_on(game.board(), attempt.from)).with("to", attempt.to.name());
    if (castling)
        ask = say("ask.legal-castling")
                  .with("side", side_name(castling->side))
                  .with("wing", say("wing", name(castling->wing)));

    Explanation why;
    if (ruling) {
        why =
            explain_allowed(position, *ruling)
                .value_or(Explanation{.text = castling ? say("quiz.castling-is-legal") : say("quiz.move-is-legal"),
                                      .topic = castling ? "castling" : ""});
    } else {
        why = explain(position, ruling.error());
    }
    Quiz quiz = with_answers(ask, {say("quiz.yes"), say("quiz.no")}, ruling ? 0 : 1, why);
    quiz.markup.add(Arrow{attempt.from, attempt.to});
    if (ruling) {
        quiz.shown = *ruling;
        quiz.answers[1].why.markup = {}; // they are marks for the board after the move
    }
    return quiz;
}

Quiz state(const Game& game) {
    const Position& position = game.position();
    std::size_t right = position.in_check() ? 0 : 3;
    if (is_checkmate(position) || is_stalemate(position))
        right = position.in_check() ? 1 : 2;
    Explanation why = explain_state(game);
    if (right == 1)
        why.text = Phrase::sentences({why.text, say("quiz.no-way-out")});
    if (const MoveList moves = legal_moves(position); right == 3 && !moves.empty()) {
        why.text = say("quiz.neither")
                       .with("side", side_name(position.turn()))
                       .with("move", move_in_words(position, moves[0]));
        why.markup.add(Arrow{moves[0].from(), moves[0].to()});
    }
    return with_answers(say("ask.state").with("side", side_name(position.turn())),
                        {say("quiz.check"), say("state.checkmate"), say("state.stalemate"), say("quiz.none")},
                        right, why);
}

Quiz draw(const Game& game) {
    const auto ending = explain_ending(game);
    const bool drawn = is_over(state_of(game));
    // The counts are worth giving only where the position has a history.
    const bool is_counting = !game.plies().empty() || game.position().setup().halfmove_clock >= 20;
    const Explanation goes_on{.text = say(is_counting ? "quiz.goes-on" : "quiz.still-alive")
                                          .with("count", count_of(game.occurrences()))
                                          .with("moves", game.position().setup().halfmove_clock / 2),
                              .topic = "draw"};
    const std::size_t right = drawn ? 2 : static_cast<std::size_t>(ending.has_value());
    return with_answers(say("ask.draw"), {say("quiz.no-draw"), say("quiz.on-claim"), say("quiz.drawn")}, right,
                        ending.value_or(goes_on));
}

Quiz material(const Board& board) {
    const int lead = board.lead(Color::white);
    const std::size_t right = lead == 0 ? 2 : static_cast<std::size_t>(lead < 0);
    return with_answers(
        say("ask.material"), {side_name(Color::white), side_name(Color::black), say("quiz.level")}, right,
        {.text = Phrase::sentences({points_of(board, Color::white), points_of(board, Color::black)}),
         .topic = "points"});
}

std::optional<Quiz> trade(const Position& position, Move capture) {
    const auto exchange = explain_exchange(position, capture);
    if (!exchange)
        return std::nullopt;
    const std::size_t right = exchange->points == 0 ? 1 : 2 * static_cast<std::size_t>(exchange->points < 0);
    Quiz quiz = with_answers(say("ask.trade")
                                 .with("piece", piece_on(position.board(), capture.from()))
                                 .with("victim", piece_on(position.board(), capture.victim())),
                             {say("quiz.wins"), say("quiz.even"), say("quiz.loses")}, right, exchange->why);
    quiz.markup.add(Arrow{capture.from(), capture.to()});
    return quiz;
}

Quiz square_name(Square square) {
    Quiz quiz{.ask = say("ask.name")};
    quiz.markup.add(Mark::spot, square);
    // The usual slips: counting from the wrong edge, or being one out.
    for (const Square other :
         {square, Square(7 - square.file(), square.rank()), Square(square.file(), square.rank() ^ 1),
          Square(square.file() ^ 1, 7 - square.rank())}) {
        Explanation why{.text = say(other == square ? "quiz.square-is" : "quiz.square-is-elsewhere")
                                    .with("square", other.name())
                                    .with("file", std::string(1, other.file_letter()))
                                    .with("rank", other.rank() + 1),
                        .topic = "board"};
        why.markup.add(other == square ? Mark::right : Mark::wrong, other);
        quiz.answers.push_back({Phrase::literal(other.name()), other == square, why});
    }
    shuffle(quiz, square.index());
    return quiz;
}

Quiz square_colour(Square square) {
    Explanation why{.text = say(square.is_light() ? "quiz.is-light" : "quiz.is-dark").with("square", square.name()),
                    .topic = "board"};
    why.markup.add(Mark::spot, square);
    return with_answers(say("ask.colour").with("square", square.name()), {say("quiz.light"), say("quiz.dark")},
                        square.is_light() ? 0 : 1, why);
}

Quiz piece_name(const Position& position, Square square) {
    const Role role = position.board().piece_on(square).role;
    Quiz quiz{.ask = say("ask.piece")};
    quiz.markup.add(Mark::spot, square);
    // The piece that it is most often taken for comes first, by Role.
    constexpr std::array look_alikes{Role::bishop, Role::bishop, Role::pawn,  Role::queen,
                                     Role::king,   Role::queen,  Role::queen, Role::knight};
    std::vector<Role> offered{role, look_alikes[index(role)]};
    for (const Role more : {Role::bishop, Role::rook, Role::knight, Role::king})
        if (offered.size() < 4 && !contains(offered, more))
            offered.push_back(more);
    for (const Role other : offered) {
        Explanation why{.text = say(other == role ? "quiz.piece-is" : "quiz.piece-is-not")
                                    .with("role", role_name(other))
                                    .with("look", say("look", name(other))),
                        .topic = std::string(name(other))};
        quiz.answers.push_back({say("quiz.role").with("role", role_name(other)), other == role, why});
    }
    shuffle(quiz, square.index());
    return quiz;
}

Phrase spelling(const Position& position, Move move) {
    const std::string notation = algebraic(position, move);
    const Role role = position.mover(move).role;
    std::vector<Phrase> parts;
    if (move.is_castling()) {
        parts.push_back(say("spell.castling"));
    } else {
        const std::size_t origin = notation.rfind(move.to().name()) - (position.is_capture(move) ? 1 : 0);
        parts.push_back(say(role == Role::pawn ? "spell.pawn" : "spell.piece")
                            .with("role", role_name(role))
                            .with("letter", Phrase::move(notation.substr(0, 1))));
        if (const std::size_t start = role == Role::pawn ? 0 : 1; origin > start)
            parts.push_back(say("spell.origin").with("origin", notation.substr(start, origin - start)));
        if (position.is_capture(move))
            parts.push_back(say("spell.capture"));
        parts.push_back(say("spell.square").with("square", move.to().name()));
        if (move.promotion())
            parts.push_back(say("spell.promotion"));
    }
    if (position.after(move).in_check())
        parts.push_back(say(notation.ends_with('#') ? "spell.mate" : "spell.check"));
    return Phrase::sentences(parts);
}

Quiz written(const Position& position, Move move) {
    Quiz quiz{.ask = say("ask.written"), .shown = move};
    quiz.markup.add(Arrow{move.from(), move.to()});
    quiz.answers.push_back(
        {move_name(position, move), true, {.text = spelling(position, move), .topic = "notation"}});

    // The most tempting wrong answers are other legal moves: to the same square, or by the same piece.
    MoveList others = legal_moves(position);
    const auto likeness = [&](Move other) {
        return (other.to() == move.to() ? 4 : 0) + (other.is_castling() && move.is_castling() ? 4 : 0) +
               (other.to().file() == move.to().file() || other.to().rank() == move.to().rank() ? 1 : 0) +
               (position.mover(other) == position.mover(move) ? 2 : 0);
    };
    std::stable_sort(others.begin(), others.end(), [&](Move a, Move b) { return likeness(a) > likeness(b); });
    for (const Move other : others) {
        if (other == move || quiz.answers.size() == 4)
            continue;
        Explanation why{.text = say("quiz.other-move")
                                    .with("notation", move_name(position, other))
                                    .with("move", move_in_words(position, other)),
                        .topic = "notation"};
        why.markup.add(Arrow{other.from(), other.to(), Arrow::Kind::danger});
        quiz.answers.push_back({move_name(position, other), false, why});
    }
    shuffle(quiz, move.to().index());
    return quiz;
}

} // namespace catur::question

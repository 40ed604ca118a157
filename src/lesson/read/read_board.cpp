#include "lesson/read/read_board.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/refusal_words.hpp"
#include "language/setup_words.hpp"
#include "notation/fen.hpp"
#include "rules/judge.hpp"

namespace catur {
namespace {

Board start_of(Variant variant) {
    Board board = Board::start();
    if (variant == Variant::chess)
        return board;
    for (const Square square : board.of(Role::queen) | board.of(Role::bishop)) {
        const Piece piece = board.piece_on(square);
        board.put(square, {piece.color, piece.role == Role::queen ? Role::ferz : Role::alfil});
    }
    return board;
}

void read_drawn_board(const Form& form, const Field& field, Setup& setup) {
    const std::string word = lower(field.text());
    if (word == "start") {
        setup.board = start_of(setup.variant);
        setup.castling = setup.variant == Variant::chess ? CastlingRights::all() : CastlingRights();
    }
    if (word == "start" || word == "empty")
        return;

    std::vector<Row> rows = field.rows;
    std::erase_if(rows, [](const Row& row) { return row.text.empty(); });
    if (rows.size() != 8)
        return form.complain(field.line, say("problem.board-rows").with("count", count_of(rows)));
    int rank = 8;
    for (const Row& row : rows)
        if (auto fault = read_rank(plain_symbols(row.text), --rank, setup))
            form.complain(row.line, *fault);
}

/// "Kg1 Rd1 f2 g2"
void read_piece_list(const Form& form, const Field& field, Color color, Setup& setup) {
    for (const std::string& word : split(plain_symbols(field.text()), " ,;\n")) {
        const bool lettered = word.size() == 3;
        const auto role = lettered ? english_letters.role(capital(word[0])) : Role::pawn;
        const auto square = Square::named(word.substr(lettered ? 1 : 0));
        if (!role || !square || (*role > Role::king && setup.variant == Variant::chess))
            return form.complain(field.line, say("problem.not-a-placed-piece").with("word", excerpt(word)));
        if (setup.board.at(*square))
            return form.complain(field.line, say("problem.square-twice").with("square", square->name()));
        setup.board.put(*square, {color, *role});
    }
}

/// Returns the line to blame for what is wrong with the position as a whole.
int read_placement(Form& form, Setup& setup) {
    const Field* fen = form.field("fen");
    const Field* board = form.field("board");
    int line = form.line();
    if (fen != nullptr && board != nullptr) {
        form.complain(board->line, say("problem.two-positions"));
    } else if (fen != nullptr) {
        line = fen->line;
        if (const auto read = read_fen(fen->text(), setup.variant))
            setup = *read;
        else
            form.complain(line, read.error());
    } else if (board != nullptr) {
        line = board->line;
        read_drawn_board(form, *board, setup);
    }
    for (const Color color : colors) {
        if (const Field* list = form.field(name(color))) {
            line = list->line;
            read_piece_list(form, *list, color, setup);
        }
    }
    return line;
}

} // namespace

Keys role_names() {
    Keys names;
    for (const Role role : roles)
        names.push_back(name(role));
    return names;
}

bool has_position(const Form& form) {
    return form.has("fen") || form.has("board") || form.has("white") || form.has("black");
}

std::optional<Game> read_game(Form& form) {
    const std::size_t problems_before = form.problem_count();
    Setup setup{.variant = static_cast<Variant>(form.choice("rules", {"chess", "shatranj"}).value_or(0))};
    const int line = read_placement(form, setup);
    if (const auto turn = form.choice("turn", {"white", "black"}))
        setup.turn = colors[*turn];
    if (const Field* castling = form.field("castling")) {
        if (const auto rights = read_castling_rights(plain_symbols(castling->text())))
            setup.castling = *rights;
        else
            form.complain(castling->line, rights.error());
    }
    const Field* after = form.field("after");
    if (form.problem_count() > problems_before)
        return std::nullopt;

    const auto position = Position::from(setup);
    if (!position) {
        form.complain(line, fault_words(setup.board, position.error()));
        return std::nullopt;
    }
    if (Phrase dropped = dropped_rights_words(setup); !dropped.empty())
        form.remark(line, std::move(dropped));
    Game game(*position);
    if (after != nullptr && !play_line(form, after->line, after->text(), false, game))
        return std::nullopt;
    return game;
}

Markup read_markup(Form& form) {
    constexpr std::size_t most_arrows = 64;
    Markup markup;
    if (const Field* marks = form.field("marks"))
        markup.add(Mark::spot, form.squares(*marks, words_of(*marks)));
    if (const Field* drawn = form.field("drawn")) {
        std::string text = drawn->text();
        std::vector<Drawing> drawings;
        take_drawings(text, drawings);
        if (drawings.empty() || !trim(text).empty())
            form.complain_about(*drawn, "problem.not-drawings");
        markup.add(drawings);
    }
    const Field* arrows = form.field("arrows");
    if (arrows == nullptr)
        return markup;
    // Word puts spaces round a dash, so read the squares two by two whatever stands between them.
    const std::string squares = join(split(lower(plain_symbols(arrows->text())), " ,;\n->"), "");
    for (std::size_t at = 0; at < squares.size(); at += 4) {
        const std::string pair = squares.substr(at, 4);
        const auto from = Square::named(pair.substr(0, 2));
        const auto to = pair.size() == 4 ? Square::named(pair.substr(2)) : std::nullopt;
        if (!from || !to || from == to || markup.arrows().size() == most_arrows) {
            form.complain(arrows->line, say("problem.not-an-arrow").with("word", pair));
            break;
        }
        markup.add(Arrow{*from, *to});
    }
    return markup;
}

std::optional<Attempt> read_attempt(const Form& form, int line, const Position& position, std::string_view text) {
    const auto attempt = read_move(position, text, english_letters);
    if (attempt)
        return *attempt;
    // The usual words would name the reader's piece letters, and files have the English ones.
    if (attempt.error().kind == Misreading::Kind::ambiguous)
        form.complain(line, say("problem.ambiguous-move").with("move", excerpt(text)));
    else
        form.complain(line, say("problem.unreadable-move").with("move", excerpt(text)));
    return std::nullopt;
}

std::optional<Move> read_legal_move(const Form& form, int line, const Game& game, std::string_view text) {
    const auto attempt = read_attempt(form, line, game.position(), text);
    if (!attempt)
        return std::nullopt;
    const Ruling ruling = judge(game, *attempt);
    if (ruling)
        return *ruling;
    form.complain(line, say("problem.illegal-move")
                            .with("move", excerpt(text))
                            .with("why", refusal_words(game.position(), ruling.error())));
    return std::nullopt;
}

bool play_line(const Form& form, int line, std::string_view text, bool one_side, Game& game) {
    const Color mover = game.position().turn();
    for (const std::string& word : split_moves(text)) {
        if (count_of(game.plies()) >= most_plies) {
            form.complain(line, say("problem.too-many-moves").with("most", most_plies));
            return false;
        }
        if (word == "--" && !game.position().in_check()) {
            game.pass();
            continue;
        }
        const auto move = read_legal_move(form, line, game, word);
        if (!move)
            return false;
        game.play(*move);
        const Position& position = game.position();
        const bool has_no_pieces = position.board().of(position.turn()).empty();
        if (has_no_pieces || (one_side && position.turn() != mover && !position.in_check()))
            game.pass();
    }
    return true;
}

std::optional<Piece> read_piece(const Form& form, const Field& field) {
    const std::vector<std::string> words = words_of(field);
    const auto color = words.size() == 1 ? Color::white : color_named(words.front());
    const auto role = role_named(words.back());
    if (color && role && words.size() <= 2)
        return Piece{*color, *role};
    form.complain(field.line, say("problem.not-a-piece").with("word", excerpt(field.text())));
    return std::nullopt;
}

} // namespace catur

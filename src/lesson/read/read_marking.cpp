#include "lesson/read/read_marking.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/names.hpp"
#include "lesson/read/read_board.hpp"
#include "rules/legal_moves.hpp"

namespace catur {
namespace {

using Kind = Marking::Kind;
using Words = std::vector<std::string>;

/// Pieces by any mixture of colours, kinds and squares, such as "black rook knight".
std::optional<Bitboard> select_pieces(const Board& board, const Words& words) {
    Bitboard by_color;
    Bitboard by_role;
    Bitboard by_square;
    bool names_color = false;
    bool names_role = false;
    for (const std::string& word : words) {
        if (const auto color = color_named(word)) {
            by_color |= board.of(*color);
            names_color = true;
        } else if (const auto role = role_named(word); role || word == "all") {
            by_role |= role ? board.of(*role) : board.occupied();
            names_role = true;
        } else if (const auto square = Square::named(word); square && board.at(*square)) {
            by_square |= *square;
        } else {
            return std::nullopt;
        }
    }
    if (!names_color && !names_role)
        return by_square;
    return by_square | ((names_color ? by_color : board.occupied()) & (names_role ? by_role : board.occupied()));
}

class SquaresReader {
public:
    SquaresReader(const Form& form, const Field& field, const Position& position, Marking& marking)
        : form_(form), field_(field), position_(position), words_(words_of(field)), marking_(marking),
          ask_(say("ask.squares", words_.front())) {
        words_.erase(words_.begin());
    }

    void read() {
        switch (marking_.kind) {
        case Kind::moves:
        case Kind::attacks:
        case Kind::protectors: return about_piece();
        case Kind::attackers: return attackers();
        case Kind::attacked:
        case Kind::unprotected:
        case Kind::pinned: return about_side();
        case Kind::pieces: return pieces();
        case Kind::file:
        case Kind::rank: return file_or_rank();
        case Kind::diagonal: return diagonal();
        case Kind::find: return find();
        default: return add(form_.squares(field_, words_), ask_);
        }
    }

private:
    const Board& board() const { return position_.board(); }
    void complain(const char* key) const { form_.complain_about(field_, key); }
    void add(Bitboard squares, Phrase ask, std::optional<Piece> piece = {}) {
        marking_.rounds.push_back({squares, std::move(ask), piece});
    }

    bool read_subject() {
        const Bitboard squares = form_.squares(field_, words_);
        if (squares.several())
            complain("problem.one-square");
        if (squares.count() == 1)
            marking_.subject = squares.first();
        return squares.count() == 1;
    }

    void about_piece() {
        if (!read_subject())
            return;
        const Square square = marking_.subject;
        const auto piece = board().at(square);
        if (!piece || (marking_.kind == Kind::moves && piece->color != position_.turn()))
            return complain("problem.not-own-piece");
        marking_.side = piece->color;
        Bitboard squares = board().attackers(square, piece->color);
        if (marking_.kind == Kind::moves)
            squares = destinations(position_, square);
        else if (marking_.kind == Kind::attacks)
            squares = attacks(*piece, square, board().occupied()) - board().of(piece->color);
        add(squares, ask_.with("piece", piece_on(board(), square)), piece);
    }

    void attackers() {
        if (!read_subject())
            return;
        const auto piece = board().at(marking_.subject);
        marking_.side = other(piece ? piece->color : position_.turn());
        add(board().attackers(marking_.subject, marking_.side),
            ask_.with("color", color_name(marking_.side))
                .with("target", piece ? piece_on(board(), marking_.subject) : square_name(marking_.subject)));
    }

    void about_side() {
        const auto side = color_named(join(words_, " "));
        if (!side)
            return form_.complain_of_choice(field_, join(words_, " "), {"white", "black"});
        marking_.side = *side;
        Bitboard squares = board().pinned(*side);
        if (marking_.kind == Kind::attacked)
            squares = board().attacked_by(*side) - board().of(*side);
        else if (marking_.kind == Kind::unprotected)
            squares = board().of(*side) - board().of(Role::king) - board().attacked_by(*side);
        add(squares, ask_.with("side", side_name(*side)).with("color", color_name(*side)));
    }

    void pieces() {
        const auto role = words_.empty() ? std::nullopt : role_named(words_.back());
        const auto color = words_.size() == 2 ? color_named(words_.front()) : std::nullopt;
        if (!role || words_.size() != (color ? 2U : 1U))
            return form_.complain(field_.line, say("problem.not-a-piece").with("word", excerpt(join(words_, " "))));
        const Bitboard squares = color ? board().of(*color, *role) : board().of(*role);
        add(squares, ask_.with("piece", color ? piece_name({*color, *role}) : role_name(*role))
                         .with("count", squares.count()));
    }

    void file_or_rank() {
        const std::string word = join(words_, " ");
        const bool is_file = marking_.kind == Kind::file;
        const auto square = Square::named(is_file ? word + "1" : "a" + word);
        if (!square)
            return complain("problem.not-a-line");
        marking_.subject = *square;
        add(is_file ? Bitboard::file(square->file()) : Bitboard::rank(square->rank()), ask_.with("name", word));
    }

    void diagonal() {
        const Bitboard ends = form_.squares(field_, words_);
        if (ends.count() != 2 || (bishop_attacks(ends.first(), {}) & ends).empty())
            return complain("problem.not-a-line");
        const Square from = *Square::named(words_.front());
        const Square to = (ends - from).first();
        add(ends | between(from, to), ask_.with("from", from.name()).with("to", to.name()));
    }

    void find() {
        if (form_.squares(field_, words_).empty())
            return;
        for (const std::string& word : words_)
            if (const auto square = Square::named(word))
                add(*square, ask_.with("square", word));
    }

    const Form& form_;
    const Field& field_;
    const Position& position_;
    Words words_;
    Marking& marking_;
    Phrase ask_;
};

} // namespace

Marking read_squares(Form& form, const std::optional<Game>& game) {
    const Keys kinds{"moves",  "attacks", "attacked", "attackers", "protectors", "unprotected", "pinned",
                     "pieces", "file",    "rank",     "diagonal",  "find",       "these"};
    Marking marking;
    const Field* goal = form.required("goal");
    const std::string kind = goal != nullptr ? words_of(*goal).front() : "";
    marking.because = kind == "these" ? form.required_prose("because") : form.prose("because");
    const auto index = goal != nullptr ? form.choice(*goal, kind, kinds) : std::nullopt;
    if (!index)
        return marking;
    marking.kind = static_cast<Kind>(*index);
    const std::size_t problems_before = form.problem_count();
    if (game)
        SquaresReader(form, *goal, game->position(), marking).read();
    if (game && form.problem_count() == problems_before && marking.rounds.front().squares.empty())
        form.complain(goal->line, say("problem.no-squares"));
    return marking;
}

Marking read_place(Form& form, const std::optional<Game>& game) {
    Marking marking{.kind = Kind::place, .because = form.prose("because")};
    const Field* field = form.required("missing");
    if (field == nullptr || !game)
        return marking;
    const Board& board = game->board();
    const Bitboard missing = select_pieces(board, words_of(*field)).value_or(Bitboard());
    if (missing.empty())
        form.complain_about(*field, "problem.nothing-missing");
    // From the corners inwards, as one sets up a real board.
    for (const Color color : colors)
        for (const Role role :
             {Role::rook, Role::knight, Role::bishop, Role::alfil, Role::queen, Role::ferz, Role::king, Role::pawn})
            if (const Bitboard squares = missing & board.of(color, role); squares.any())
                marking.rounds.push_back(
                    {squares,
                     say("ask.place").with("piece", piece_name({color, role})).with("count", squares.count()),
                     Piece{color, role}});
    return marking;
}

} // namespace catur

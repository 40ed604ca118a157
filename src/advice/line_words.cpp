#include "advice/line_words.hpp"

#include "base/lists.hpp"
#include "language/names.hpp"
#include "rules/dead_position.hpp"
#include "rules/legal_moves.hpp"
#include "rules/ways_out.hpp"
#include "search/move_order.hpp"

namespace catur {

namespace {

Phrase haul_words(const std::array<int, roles.size()>& counts) {
    std::vector<Role> taken;
    for (const Role role : roles)
        if (counts[index(role)] > 0)
            taken.push_back(role);
    std::stable_sort(taken.begin(), taken.end(), [](Role a, Role b) { return points(a) > points(b); });
    std::vector<Phrase> items;
    items.reserve(taken.size());
    for (const Role role : taken)
        items.push_back(say("some", name(role)).with("count", counts[index(role)]));
    return items.empty() ? Phrase() : Phrase::all_of(std::move(items));
}

Phrase clause_of(const Outlook& line, const Idea& idea, const Voice& voice) {
    const Move move = line.moves[idea.ply];
    std::string key(name(idea.kind));
    if (idea.kind == Idea::Kind::pin && idea.piece != move.to())
        key += ".standing";
    else if (idea.kind == Idea::Kind::free_capture && line.moves.size() > 1)
        key = name(Idea::Kind::good_trade);
    else if (idea.kind == Idea::Kind::save_piece && idea.targets.has(move.from()))
        key += ".itself";
    else if (idea.kind == Idea::Kind::promotion && !line.wins() &&
             idea.board.attackers(idea.piece, other(line.start.turn())).empty())
        key += ".safely";
    const auto piece_at = [&](Square square) {
        return idea.board.at(square) ? voice.piece(idea.board, square) : Phrase();
    };
    return say("idea", key)
        .with("deed", deed_clause(line.after(idea.ply), move, voice))
        .with("piece", piece_at(idea.piece))
        .with("targets", voice.pieces(idea.board, idea.targets & idea.board.occupied()))
        .with("behind", piece_at(idea.beyond))
        .with("square", idea.beyond.name());
}

bool has_idea(const Outlook& line, Idea::Kind kind) {
    return any_of(line.ideas, [&](const Idea& idea) { return idea.kind == kind; });
}

bool is_mainly(const Outlook& line, Idea::Kind kind) {
    return line.main_idea() != nullptr && line.main_idea()->kind == kind;
}

Advice win_words(const Outlook& line, const Voice& voice) {
    const Position end = line.after(line.moves.size());
    if (!is_checkmate(end))
        return advice_of(
            say("outcome.wins-game").with("who", voice.who(line.start.turn())).with("count", line.own_moves()));
    if (is_mainly(line, Idea::Kind::mate) || is_mainly(line, Idea::Kind::back_rank))
        return {};
    if (line.moves.size() == 1)
        return {{.text = say("wrong.mated")}, {}, {Idea::Kind::mate}};
    const bool is_back_rank = has_idea(line, Idea::Kind::back_rank);
    const Square square = line.moves.back().to();
    Advice mate = advice_of(say(is_back_rank ? "outcome.back-rank" : "outcome.mate")
                                .with("role", role_name(end.board().piece_on(square).role))
                                .with("square", square.name()));
    mate.ideas = {Idea::Kind::mate};
    if (is_back_rank)
        mate.ideas.push_back(Idea::Kind::back_rank);
    return mate;
}

Advice draw_words(const Outlook& line) {
    const Position end = line.after(line.moves.size());
    if (!is_stalemate(end))
        return advice_of(say(lacks_mating_material(end) ? "outcome.bare" : "outcome.repeats"));
    return is_mainly(line, Idea::Kind::stalemate)
               ? Advice()
               : Advice{{.text = say("outcome.stalemate")}, {}, {Idea::Kind::stalemate}};
}

} // namespace

Phrase sentence_of(Phrase clause) {
    return say("advice.sentence").with("clause", std::move(clause));
}

Phrase deed_clause(const Position& position, Move move, const Voice& voice) {
    const Board& board = position.board();
    Phrase deed = position.is_capture(move) ? say(move.is_en_passant() ? "deed.en-passant" : "deed.takes")
                                                  .with("victim", voice.piece(board, move.victim()))
                                            : say(move.is_castling() ? "deed.castles" : "deed.goes");
    deed = deed.with("piece", voice.piece(board, move.from())).with("to", move.to().name());
    // A pawn that wins by getting across becomes nothing.
    if (voice.ways.won_by(position, move))
        return deed;
    if (const auto role = move.promotion())
        deed = say("deed.promotes").with("deed", deed).with("role", role_name(*role));
    const Position after = position.after(move);
    return after.in_check() && !is_checkmate(after) ? say("deed.checks").with("deed", deed) : deed;
}

Phrase reply_clause(const Position& position, Move move, const Voice& voice) {
    if (!position.in_check() || position.is_capture(move))
        return deed_clause(position, move, voice);
    return say("deed.out", name(way_out(position, move)))
        .with("piece", voice.piece(position.board(), move.from()))
        .with("to", move.to().name());
}

std::size_t biggest_catch(const Outlook& line) {
    std::size_t best = 0;
    int most = 0;
    for (std::size_t ply = 0; ply < line.moves.size(); ply += 2) {
        const Move move = line.moves[ply];
        const bool is_retaken = ply + 1 < line.moves.size() && line.moves[ply + 1].to() == move.to();
        const int gain = ply > 0 && line.moves[ply - 1].to() == move.to() && line.moves[ply - 2].to() == move.to()
                             ? 0
                             : gain_of(line.after(ply), move) -
                                   (is_retaken ? gain_of(line.after(ply + 1), line.moves[ply + 1]) : 0);
        if (gain > most) {
            best = ply;
            most = gain;
        }
    }
    return best;
}

bool is_race(const Board& board) {
    return (board.occupied() - board.of(Role::king) - board.of(Role::pawn)).empty();
}

bool is_in_sight(const Outlook& line) {
    if (is_race(line.start.board()) ||
        any_of(line.ideas, [](const Idea& idea) { return idea.ply == 0 && is_tactic(idea.kind); }))
        return true;
    const std::size_t blow = biggest_catch(line);
    for (std::size_t ply = 1; ply < blow; ply += 2) {
        const bool is_forced = line.moves[ply].to() == line.moves[ply - 1].to() || line.after(ply).in_check();
        if (line.moves[ply].to() == line.moves[blow].to() && !is_forced)
            return false;
    }
    return blow <= 2 || line.start.is_capture(line.moves.front()) || !line.after(blow).is_capture(line.moves[blow]);
}

Advice exchange_clause(const Outlook& line, const Voice& voice) {
    const Move first = line.moves.front();
    // Where the line takes elsewhere instead of taking back, to stop would look like a piece lost for nothing.
    const bool spreads = line.moves.size() > 1 && line.moves[1].to() != first.to() &&
                         exchange_gain(line.start, first) < gain_of(line.start, first);
    Advice advice = advice_of(reply_clause(line.start, first, voice));
    advice.shown = {line.start, {first}};
    std::vector<Move>& shown = advice.shown.moves;
    for (std::size_t ply = 1; ply < line.moves.size() && line.start.is_capture(first); ++ply) {
        if (spreads ? !line.after(ply).is_capture(line.moves[ply]) : line.moves[ply].to() != first.to())
            break;
        shown.push_back(line.moves[ply]);
    }
    if (shown.size() > 1)
        advice.why.text = say(spreads                          ? "deed.spreads"
                              : shown.size() == 2 && voice.you ? "deed.retaken"
                                                               : "deed.traded")
                              .with("deed", advice.why.text)
                              .with("square", first.to().name());
    else if (voice.you && line.start.is_capture(first) && !line.pays() && exchange_gain(line.start, first) <= 0 &&
             any_of(legal_moves(line.after(1)), [&](Move each) { return each.to() == first.to(); }))
        advice.why.text = say("deed.can-be-retaken").with("deed", advice.why.text);
    return advice;
}

Advice idea_clause(const Outlook& line, const Voice& voice) {
    const Phrase first = deed_clause(line.start, line.moves.front(), voice);
    const Idea* idea = line.main_idea();
    // With no trick to name, the point of a line is its biggest catch.
    if (const std::size_t ply = biggest_catch(line);
        ply > 0 && !line.wins() && line.pays() && (idea == nullptr || idea->kind <= Idea::Kind::good_trade))
        return advice_of(say(ply == 2 ? "idea.next" : "idea.later")
                             .with("deed", first)
                             .with("clause", deed_clause(line.after(ply), line.moves[ply], voice)));
    if (idea == nullptr || (voice.ways.any() && idea->kind == Idea::Kind::promotion))
        return advice_of(first);
    Advice advice{
        {.text = clause_of(line, *idea, voice), .topic = std::string(topic_of(idea->kind))}, {}, {idea->kind}};
    if (idea->kind == Idea::Kind::back_rank)
        advice.ideas.push_back(Idea::Kind::mate);
    if (idea->ply > 0)
        advice.why.text =
            say(idea->ply <= 2 ? "idea.next" : "idea.later").with("deed", first).with("clause", advice.why.text);
    return advice;
}

Trade trade_in(const Position& start, const std::vector<Move>& moves, Netting netting) {
    Trade trade;
    std::array<std::array<int, roles.size()>, 2> taken{};
    Position position = start;
    for (const Move move : moves) {
        const bool is_ours = position.turn() == start.turn();
        if (position.is_capture(move)) {
            const Role role = position.board().piece_on(move.victim()).role;
            ++taken[is_ours ? 0 : 1][index(role)];
            (is_ours ? trade.points_won : trade.points_lost) += points(role);
            ++trade.captures;
        }
        trade.promotes = trade.promotes || move.promotion();
        position = position.after(move);
    }
    for (std::size_t role = 0; role < roles.size() && netting == Netting::like_for_like; ++role) {
        const int pairs = std::min(taken[0][role], taken[1][role]);
        taken[0][role] -= pairs;
        taken[1][role] -= pairs;
        trade.captures -= 2 * pairs;
    }
    trade.won = haul_words(taken[0]);
    trade.lost = haul_words(taken[1]);
    return trade;
}

Advice outcome_words(const Outlook& line, const Voice& voice) {
    if (line.wins())
        return win_words(line, voice);
    if (line.end == Outlook::End::draw)
        return draw_words(line);
    const Trade trade = trade_in(line.start, line.moves, Netting::like_for_like);
    if (line.gain <= 0 || line.moves.size() == 1)
        return {};
    if (!trade.is_plain())
        return advice_of(
            voice.counting == Counting::none
                ? Phrase()
                : say("outcome.points").with("who", voice.who(line.start.turn())).with("count", line.gain));
    const bool has_traded = trade_in(line.start, line.moves).captures > trade.captures;
    return advice_of(
        say(std::string(has_traded ? "outcome.nets" : "outcome.wins") + (trade.lost.empty() ? "" : "-for"))
            .with("won", trade.won)
            .with("lost", trade.lost));
}

Advice why_it_works(const Outlook& line, const Voice& voice) {
    Advice advice = idea_clause(line, voice);
    advice.why.text = sentence_of(advice.why.text);
    // Many a combination has two tricks, and works by neither alone.
    const Idea* first = line.main_idea();
    if (const Idea* second =
            first_where(line.ideas, [&](const Idea& idea) { return is_tactic(idea.kind) && &idea != first; })) {
        const Phrase again = say("idea.again", name(second->kind));
        advice.add(
            {{.text = second->ply == first->ply ? again
                                                : say("idea.then").with("clause", clause_of(line, *second, voice))},
             {},
             {second->kind}});
    }
    advice.add(outcome_words(line, voice));
    return advice;
}

std::string_view topic_of(Idea::Kind kind) {
    using enum Idea::Kind;
    switch (kind) {
    case good_trade:
    case in_between: return "trade";
    case fork: return "fork";
    case pin: return "pinned";
    case skewer: return "skewer";
    case discovered_attack: return "discovered-check";
    case double_check: return "double-check";
    case promotion: return "promotion";
    case back_rank: return "back-rank-mate";
    case mate:
    case stop_mate: return "checkmate";
    case stalemate: return "stalemate";
    case attraction:
    case trapped_piece: return "";
    default: return "protect";
    }
}

} // namespace catur

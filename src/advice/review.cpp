#include "advice/review.hpp"

#include "advice/fault_words.hpp"
#include "advice/praise.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/write_move.hpp"
#include "rules/legal_moves.hpp"

namespace catur {

namespace {

constexpr int skimming_effort = 50'000;

int for_white(int score, Color side) {
    return side == Color::white ? score : -score;
}

std::optional<std::size_t> ply_named(const std::string& word, const Game& game) {
    const auto ply = whole_number(word);
    return ply && *ply >= 0 && *ply < count_of(game.plies()) && game.plies()[*ply].move
               ? std::optional<std::size_t>(*ply)
               : std::nullopt;
}

} // namespace

int weight_of(const Assessment& move) {
    const auto standing = [](int score) {
        constexpr int decided = 6;
        return std::clamp(score, -decided, decided) + (is_won(score) ? 2 : 0) - (is_lost(score) ? 2 : 0);
    };
    // What takes five moves to show teaches less than what takes one.
    const int moves = (move.fault >= Fault::misses_win ? move.best : move.answer).own_moves();
    return ((standing(move.best_score) - standing(move.played_score)) * whole_game + move.cost()) /
           std::max(moves - 1, 1);
}

Game Review::game_before(std::size_t ply) const {
    Game before = game;
    while (before.plies().size() > ply)
        before.undo();
    return before;
}

Inquiry Review::inquiry_at(std::size_t ply) const {
    const std::vector<Game::Ply>& plies = game.plies();
    Game latest(plies[ply > 0 ? ply - 1 : 0].before);
    if (ply > 0 && plies[ply - 1].move)
        latest.play(*plies[ply - 1].move);
    else if (ply > 0)
        latest.pass();
    return inquiry_into(latest, plies[ply].move);
}

Json Review::written() const {
    const Position& start = game.plies().empty() ? game.position() : game.plies().front().before;
    std::vector<std::string> moves;
    for (const Game::Ply& ply : game.plies())
        moves.push_back(ply.move ? coordinates(ply.move->attempt()) : "-");
    const auto numbers = [](const auto& list, int shift) {
        std::vector<std::string> words;
        words.reserve(list.size());
        for (const auto number : list)
            words.push_back(std::to_string(static_cast<int>(number) + shift));
        return join(words, " ");
    };
    Json json;
    json.text("fen", write_fen(start))
        .flag("shatranj", start.variant() == Variant::shatranj)
        .text("moves", join(moves, " "));
    json.text("side", side ? name(*side) : "")
        .text("scores", numbers(scores, won_score))
        .text("turning", numbers(turning_points, 0));
    json.text("best", best_move ? std::to_string(*best_move) : "");
    return json;
}

std::optional<Review> Review::from(const Json& written) {
    const auto setup = read_fen(written.text("fen"), written.flag("shatranj") ? Variant::shatranj : Variant::chess);
    if (!setup)
        return std::nullopt;
    const auto start = Position::from(*setup);
    if (!start)
        return std::nullopt;
    Review review{Game(*start), color_named(written.text("side"))};
    for (const std::string& word : split(written.text("moves"))) {
        const MoveList moves = legal_moves(review.game.position());
        if (const Move* move = first_where(moves, [&](Move each) { return coordinates(each.attempt()) == word; }))
            review.game.play(*move);
        else if (word == "-" && !review.game.position().in_check())
            review.game.pass();
        else
            return std::nullopt;
    }
    for (const std::string& word : split(written.text("scores")))
        review.scores.push_back(std::clamp(whole_number(word).value_or(0), 0, 2 * won_score) - won_score);
    for (const std::string& word : split(written.text("turning")))
        if (const auto ply = ply_named(word, review.game))
            review.turning_points.push_back(*ply);
    review.best_move = ply_named(written.text("best"), review.game);
    return review.scores.size() == review.game.plies().size() + 1 ? std::optional(review) : std::nullopt;
}

Reviewer::Reviewer(Game game, std::optional<Color> side) : review_{std::move(game), side} {
    review_.scores.assign(review_.game.plies().size() + 1, review_.game.board().lead(Color::white));
}

void Reviewer::skim() {
    const Game::Ply& ply = review_.game.plies()[next_];
    if (!ply.move) {
        review_.scores[next_++] = ply.before.board().lead(Color::white);
        return;
    }
    Inquiry inquiry = review_.inquiry_at(next_);
    inquiry.effort = skimming_effort;
    if (!prepare(inquiry))
        return;
    const Assessment move = assess(inquiry);
    const Color side = ply.before.turn();
    review_.scores[next_] = for_white(move.best_score, side);
    review_.scores[next_ + 1] = for_white(move.played_score, side);
    const auto enter = [&](std::vector<Candidate>& list, int weight) {
        const auto place =
            std::find_if(list.begin(), list.end(), [&](const Candidate& each) { return each.weight >= weight; });
        list.insert(place, {next_, weight});
    };
    if (side == review_.side.value_or(side) && move.fault != Fault::none)
        enter(mistakes_, weight_of(move));
    if (const int merit = merit_of(move, inquiry.last_capture); side == review_.side.value_or(side) && merit > 0)
        enter(finds_, merit);
    ++next_;
}

void Reviewer::confirm_mistake() {
    const std::size_t ply = mistakes_.back().ply;
    if (!prepare(review_.inquiry_at(ply)))
        return;
    mistakes_.pop_back();
    const Assessment move = assess(review_.inquiry_at(ply));
    // A piece that is left hanging for three moves, and not taken for three, is one turning point.
    const std::string point = point_of(move);
    constexpr std::size_t nearby = 6;
    const bool is_told = any_of(points_, [&](const auto& told) {
        return told.second == point && std::max(told.first, ply) - std::min(told.first, ply) <= nearby;
    });
    if (move.fault == Fault::none || is_told)
        return;
    points_.emplace_back(ply, point);
    std::vector<std::size_t>& plies = review_.turning_points;
    plies.insert(std::upper_bound(plies.begin(), plies.end(), ply), ply);
    if (plies.size() == (review_.side ? 3 : 5))
        mistakes_.clear();
}

void Reviewer::confirm_find() {
    const std::size_t ply = finds_.back().ply;
    const Inquiry inquiry = review_.inquiry_at(ply);
    if (!prepare(inquiry))
        return;
    finds_.pop_back();
    if (merit_of(assess(inquiry), inquiry.last_capture) == 0)
        return;
    review_.best_move = ply;
    finds_.clear();
}

bool Reviewer::advance() {
    if (next_ < review_.game.plies().size())
        skim();
    else if (!finds_.empty())
        confirm_find();
    else if (!mistakes_.empty())
        confirm_mistake();
    else
        return false;
    return true;
}

float Reviewer::share() const {
    constexpr std::size_t closer_looks = 12; // they take about as long as this many plies
    return static_cast<float>(next_ + points_.size()) /
           static_cast<float>(review_.game.plies().size() + closer_looks);
}

} // namespace catur

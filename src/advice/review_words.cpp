#include "advice/review_words.hpp"

#include "advice/fault_words.hpp"
#include "advice/guidance.hpp"
#include "advice/line_words.hpp"
#include "base/lists.hpp"
#include "language/names.hpp"

#include <map>

namespace catur {

namespace {

struct Habit {
    std::string_view name;
    std::string_view lesson;
};

constexpr std::array habits{Habit{"hanging", "threats"},
                            Habit{"trades", "trades"},
                            Habit{"free", "attack-protect"},
                            Habit{"own-king", "threats"},
                            Habit{"mating", "mate-patterns"},
                            Habit{"stalemate", "stalemate"},
                            Habit{"fork", "fork"},
                            Habit{"lines", "pin-skewer"},
                            Habit{"discovery", "discovered-attack"},
                            Habit{"pawns", "promotion"},
                            Habit{"none", "fork"}};

std::string_view habit_behind(const Assessment& move) {
    using enum Idea::Kind;
    const bool is_missed = move.fault >= Fault::misses_win;
    if (move.fault == Fault::allows_win || move.fault == Fault::misses_win)
        return is_missed ? "mating" : "own-king";
    if (any_of(move.played.ideas, [](const Idea& each) { return each.kind == stalemate; }))
        return "stalemate";
    const Idea* idea = (is_missed ? move.best : move.answer).main_idea();
    switch (idea != nullptr ? idea->kind : free_capture) {
    case fork: return "fork";
    case pin:
    case skewer: return "lines";
    case discovered_attack:
    case double_check: return "discovery";
    case promotion: return "pawns";
    default: break;
    }
    if (is_missed)
        return "free";
    const bool is_taken_back = !move.answer.moves.empty() && move.answer.moves.front().to() == move.move().to();
    return move.before().is_capture(move.move()) && is_taken_back ? "trades" : "hanging";
}

/// "White was ahead from move 9, and Black from move 21."
Phrase chart_words(const Review& review) {
    constexpr int clear_lead = 2;
    constexpr std::size_t most_told = 5;
    const std::vector<Game::Ply>& plies = review.game.plies();
    const auto leader_at = [&](std::size_t at) {
        const int score = review.scores[std::min(at, plies.size())];
        return std::abs(score) < clear_lead ? std::nullopt : std::optional(score > 0 ? Color::white : Color::black);
    };
    std::vector<Phrase> changes;
    std::optional<Color> leader;
    for (std::size_t at = 0; at <= plies.size() && !plies.empty(); ++at) {
        // A chance that was not taken is no lead.
        const bool lasts = at == 0 || (leader_at(at + 1) == leader_at(at) && leader_at(at + 2) == leader_at(at));
        if (!leader_at(at) || leader_at(at) == leader || !lasts)
            continue;
        leader = leader_at(at);
        changes.push_back(say("review.lead")
                              .with("side", side_name(*leader))
                              .with("number", plies[at > 0 ? at - 1 : 0].before.move_number()));
    }
    if (changes.size() > most_told)
        return say("review.swings").with("count", count_of(changes)).with("last", changes.back());
    return changes.empty() ? say("review.level") : say("review.leads").with("leads", Phrase::all_of(changes));
}

Moment moment_at(const Review& review, std::size_t ply, const char* heading) {
    Moment moment{ply, assess(review.inquiry_at(ply))};
    const Position& before = moment.assessment.before();
    moment.heading = say(heading)
                         .with("number", before.move_number())
                         .with("who", Voice{review.side}.who(before.turn()))
                         .with("move", move_name(before, moment.assessment.move()));
    return moment;
}

} // namespace

std::vector<std::string_view> lessons_of_reviews() {
    std::vector<std::string_view> lessons;
    lessons.reserve(habits.size());
    for (const Habit& habit : habits)
        lessons.push_back(habit.lesson);
    return lessons;
}

ReviewWords words_for(const Review& review) {
    const Voice voice{review.side};
    ReviewWords words{{.moments = review.turning_points, .words = chart_words(review)}};
    for (const int score : review.scores)
        words.chart.leads.push_back(std::clamp(score, -Chart::most_points, Chart::most_points));

    std::map<std::string_view, int> weights{{"none", 0}};
    for (const std::size_t ply : review.turning_points) {
        Moment moment = moment_at(review, ply, "review.played");
        const Assessment& move = moment.assessment;
        moment.why = explain_fault(move, voice);
        moment.better =
            advice_of(say("review.better").with("move", move_name(move.before(), move.best.moves.front())));
        moment.better.add(reason_for(move.best, voice));
        weights[habit_behind(move)] += 1 + weight_of(move);
        words.turning_points.push_back(std::move(moment));
    }
    if (review.best_move) {
        words.best_move = moment_at(review, *review.best_move, review.side ? "review.your-best" : "review.best");
        words.best_move->why = reason_for(words.best_move->assessment.played, voice);
    }
    const std::string_view habit =
        std::max_element(weights.begin(), weights.end(), [](const auto& a, const auto& b) {
            return a.second < b.second;
        })->first;
    words.practice = say("review.practise", habit);
    words.lesson = first_where(habits, [&](const Habit& each) { return each.name == habit; })->lesson;
    words.overview = Phrase::sentences(
        {words.chart.words, review.turning_points.empty()
                                ? say("review.clean")
                                : say("review.found").with("count", count_of(review.turning_points))});
    return words;
}

} // namespace catur

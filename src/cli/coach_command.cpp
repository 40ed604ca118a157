#include "cli/coach_command.hpp"

#include "advice/guidance.hpp"
#include "app/play/given_game.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/advice_json.hpp"
#include "language/names.hpp"
#include "lesson/run/activity.hpp"
#include "play/coach.hpp"
#include "rules/judge.hpp"
#include "rules/legal_moves.hpp"

#include <ostream>

namespace catur {

namespace {

/// What is printed, whichever way it was asked.
struct Coached {
    Explanation why;
    std::vector<Idea::Kind> ideas;
    std::vector<Move> line;
    Move best;
};

Exit print_coached(Json json, const Coached& coached, const Phrase& dropped, const Context& context) {
    const Explanation& why = coached.why;
    if (!context.json) {
        context.print(Phrase::sentences(
            {dropped, why.title.empty() ? why.text : say("text.feedback").with("title", why.title),
             why.title.empty() ? Phrase() : why.text}));
        return Exit::done;
    }
    add_advice(json, coached.ideas, coached.line, coached.best);
    context.console.out
        << json.text("text", context.catalogue.plain(Phrase::sentences({dropped, why.text}))).line();
    return Exit::done;
}

Result<Move, Phrase> legal_move_in(const Game& game, const std::string& text, const Context& context) {
    const auto attempt = read_move(game.position(), text, context.catalogue.alphabet());
    if (!attempt)
        return explain(game.position(), attempt.error()).text;
    const Ruling ruling = judge(game, *attempt);
    if (!ruling)
        return say("problem.illegal-move")
            .with("move", excerpt(text))
            .with("why", explain(game.position(), ruling.error()).text);
    return *ruling;
}

Exit coach_move(const GivenGame& given, Move move, const Context& context) {
    const Assessment assessment = assess(inquiry_into(given.game, move));
    const Voice voice{given.game.position().turn()};
    const auto comment = comment_on(given.game, assessment, voice);
    Advice advice = comment ? comment->advice : Advice();
    if (!comment || (!comment->stops && assessment.played.pays())) {
        const Idea* idea = assessment.played.main_idea();
        const bool does_something = assessment.played.wins() || (idea != nullptr && idea->ply == 0);
        advice = does_something ? reason_for(assessment.played, voice) : advice_of(say("coach.passes"));
    }
    Json json;
    json.flag("stops", comment && comment->stops);
    return print_coached(std::move(json),
                         {advice.why, advice.ideas, advice.shown.moves, assessment.best.moves.front()},
                         given.dropped, context);
}

Exit coach_puzzle(const Puzzle& puzzle, const std::string& text, const Context& context) {
    const auto move = legal_move_in(puzzle.game, text, context);
    if (!move)
        return context.fail(move.error());
    const Step step = step_of(puzzle);
    const auto activity = start_activity(step);
    const auto solution = [&] {
        return *judge(activity->game(), std::get<action::Try>(activity->right_answer()).attempt);
    };
    const Move best = solution();
    Response response = activity->play(*move);
    const bool is_accepted = response.effect == Response::Effect::progress;
    const bool is_slip = response.effect == Response::Effect::mistake;
    // A right move is explained by where it leads.
    std::vector<Move> line = response.line;
    while (is_accepted && !activity->is_solved()) {
        line.push_back(solution());
        response = activity->play(line.back());
        line.insert(line.end(), response.line.begin(), response.line.end());
    }
    Json json;
    json.flag("accepted", is_accepted).flag("stops", is_slip);
    return print_coached(std::move(json), {response.feedback.value_or(Explanation()), response.ideas, line, best},
                         {}, context);
}

} // namespace

Exit run_coach(const CoachRequest& request, PuzzleShelf shelf, const Context& context) {
    const WhyRequest& about = request.about;
    if (request.puzzle) {
        const auto puzzle = shelf.find(std::string(trim(*request.puzzle)));
        return puzzle ? coach_puzzle(*puzzle, about.fen, context)
                      : context.fail(Phrase::sentences(
                            {shelf.take_warning(),
                             say("practice.no-such-puzzle").with("id", excerpt(*request.puzzle))}));
    }
    const auto given = read_given_game(about.fen, about.variant, about.after, context.catalogue.alphabet());
    if (!given)
        return context.fail(given.error());
    if (is_over(state_of(given->game)) || legal_moves(given->game.position()).empty())
        return context.fail(Phrase::sentences({say("coach.no-moves"), explain_state(given->game).text}));
    if (about.move) {
        const auto move = legal_move_in(given->game, *about.move, context);
        return move ? coach_move(*given, *move, context) : context.fail(move.error());
    }
    Assessment advised = advised_move(given->game, {});
    advised.best = advised.played;
    const Advice advice = survey(advised, {});
    return print_coached({}, {advice.why, advice.ideas, {}, advised.move()}, given->dropped, context);
}

} // namespace catur

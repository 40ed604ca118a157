#include "lesson/run/runner.hpp"

#include "base/dispatch.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/names.hpp"
#include "lesson/run/typed_answer.hpp"
#include "notation/fen.hpp"
#include "notation/write_move.hpp"
#include "rules/judge.hpp"
#include "scene/action_text.hpp"
#include "scene/move_entry.hpp"

#include <utility>

namespace catur {
namespace {

/// A legal move on a board that is only there to be looked at.
Response show_aside(Game game, Move move) {
    Response response{.film = {play_on(game, move)}, .taken_back = true};
    Explanation note = joined(explain_last_move(game), {.title = say("aside.title"), .text = say("aside.text")});
    response.film.back().diagram.markup.add(std::exchange(note.markup, {}));
    response.feedback = std::move(note);
    return response;
}

} // namespace

Runner::Runner(std::shared_ptr<const Lesson> lesson, StarsByStep earlier, std::size_t first_step)
    : lesson_(std::move(lesson)), visits_(lesson_->steps.size()), stars_(std::move(earlier)) {
    begin(std::min(first_step, visits_.size() - 1));
}

void Runner::Visit::start_afresh() {
    *this = {.carried = stars > 0 ? 0 : carried + slips,
             .ever_solved = ever_solved,
             .ever_slipped = ever_slipped,
             .has_verdict = has_verdict};
}

void Runner::begin(std::size_t step) {
    Response response = open(step);
    record(response);
    draw(std::move(response));
}

Tally Runner::tally() const {
    const auto solved =
        std::count_if(visits_.begin(), visits_.end(), [](const Visit& each) { return each.ever_solved; });
    return {finished_, static_cast<int>(solved), mistakes_};
}

bool Runner::act(const Action& action) {
    const std::optional<Attempt> was_promoting = promoting_;
    const Position before = at_end() ? Position() : activity().game().position();
    const std::size_t step_before = step_;
    const bool wipes_log = std::holds_alternative<action::Restart>(action) && scene_.is_settled();
    answer_.reset();
    answer_text_.clear();
    auto response = respond(action);
    if (!response)
        return false;
    if (step_ == step_before && !wipes_log && !std::holds_alternative<action::GoTo>(action))
        log(action);
    if (!std::holds_alternative<action::Browse>(action))
        plies_back_ = 0;
    note_answer(*response, before);
    if (promoting_ == was_promoting && !std::holds_alternative<action::Type>(action))
        promoting_.reset();
    record(*response);
    draw(std::move(*response));
    return true;
}

std::vector<Inquiry> Runner::inquiries_for(const Action& action) const {
    const auto move = !at_end() && activity().takes_moves() ? move_meant(game(), scene_, action) : std::nullopt;
    const auto inquiry = move ? activity().inquiry_for(*move) : std::nullopt;
    return inquiry ? std::vector{*inquiry} : std::vector<Inquiry>();
}

void Runner::log(const Action& action) {
    if (visit().log.size() < most_logged_actions)
        visit().log.push_back(write_action(action));
}

int Runner::open_slips(std::size_t step) const {
    const Visit& there = visits_.at(step);
    return there.stars > 0 ? 0 : there.slips + there.carried;
}

void Runner::carry_slips(std::size_t step, int slips) {
    Visit& there = visits_.at(step);
    if (there.stars > 0 || slips <= open_slips(step) || !lesson_->steps[step].is_exercise())
        return;
    there.carried = slips - there.slips;
    there.has_verdict = there.ever_slipped = true;
}

Action Runner::right_answer() const {
    return at_end() || activity().is_solved() ? action::Next{} : activity().right_answer();
}

std::optional<Response> Runner::respond(const Action& action) {
    const auto when = [](bool fits, auto respond) {
        return fits ? std::optional<Response>(respond()) : std::nullopt;
    };
    return dispatch(
        action,
        [&](const action::Try& move) {
            return when(std::holds_alternative<Moving>(scene_.input), [&] { return attempt(move.attempt); });
        },
        [&](const action::Touch& touch) {
            return when(std::holds_alternative<Touching>(scene_.input),
                        [&] { return this->touch({touch.square}); });
        },
        [&](const action::Type& typed) { return at_end() ? std::nullopt : type(typed); },
        [&](const action::Choose& choice) { return choose(choice.index); },
        [&](const action::GoTo& place) {
            return when(place.step < visits_.size(), [&] { return open(place.step); });
        },
        [&](action::Browse by) {
            return when(by.plies < 0 ? scene_.can_browse_back : scene_.can_browse_on,
                        [&] { return browse(by.plies); });
        },
        [&](action::Cancel) { return when(promoting_.has_value(), [] { return Response(); }); },
        [&](action::Hint) { return when(scene_.can_hint, [&] { return hint(); }); },
        [&](action::Why) {
            return when(scene_.can_ask_why, [&] { return Response{.feedback = explain_state(activity().game())}; });
        },
        [&](action::Restart) { return when(scene_.can_restart, [&] { return restart(); }); },
        [&](action::Back) { return when(scene_.can_back, [&] { return back(); }); },
        [&](action::Skip) { return when(!at_end(), [&] { return skip(); }); },
        [&](action::Next) { return when(scene_.can_next, [&] { return next(); }); },
        [](const auto&) { return std::optional<Response>(); });
}

Response Runner::open(std::size_t step) {
    step_ = step;
    if (!at_end() && !visit().activity && !visit().log.empty())
        replay();
    promoting_.reset();
    if (at_end())
        return {};
    if (visit().activity) {
        if (const action::GoTo coming_back; !visit().log.empty() && visit().log.back() != write_action(coming_back))
            log(coming_back);
        return {.feedback = visit().praise, .is_praise = visit().praise.has_value()};
    }
    return start_step();
}

Response Runner::start_step() {
    visit().activity = start_activity(this->step());

    // Play the last move of the history again, so that the learner sees what has just happened.
    const Game& game = activity().game();
    const Game::Ply* ply = game.last_move();
    if (ply == nullptr || !ply->move)
        return {};
    Game before(ply->before);
    Response response{.film = {{diagram_of(before), {}}}};
    response.film.push_back(play_on(before, *ply->move));
    response.film.back().diagram.markup.clear(Mark::check);
    return response;
}

Response Runner::restart() {
    if (at_end()) {
        for (Visit& each : visits_) {
            each.start_afresh();
            each.ever_slipped = each.carried > 0;
        }
        return open(0);
    }
    if (activity().is_solved())
        visit().start_afresh();
    visit().rung = 0;
    promoting_.reset();
    return start_step();
}

Response Runner::next() {
    if (auto response = activity().forward())
        return *response;
    return open(step_ + 1);
}

Response Runner::back() {
    if (auto response = at_end() ? std::nullopt : activity().backward())
        return *response;
    return open(step_ - 1);
}

Response Runner::hint() {
    // The idea in words is free; being shown is a slip.
    if (!step().hint.empty() && !std::exchange(visit().has_idea, true))
        return {.feedback = hint_of(step().hint)};
    ++visit().slips;
    note(AnswerOutcome::hinted);
    return {.feedback = activity().hint(visit().rung++)};
}

Response Runner::skip() {
    if (!activity().is_solved())
        note(AnswerOutcome::skipped);
    return open(step_ + 1);
}

Game Runner::shown_game() const {
    Game game = activity().game();
    for (int ply = 0; ply < plies_back_; ++ply)
        game.undo();
    return game;
}

Response Runner::browse(int plies) {
    const int played = count_of(activity().game().plies()) - count_of(step().game.plies());
    plies_back_ = std::clamp(plies_back_ - plies, 0, played);
    const Game game = shown_game();
    const Game::Ply* ply = plies_back_ < played ? &game.plies().back() : nullptr;
    return {.feedback = Explanation{.title = say(ply != nullptr ? "browse.move" : "browse.start")
                                                 .with("number", played - plies_back_)
                                                 .with("total", played),
                                    .text = ply != nullptr && ply->move ? move_in_words(ply->before, *ply->move)
                                                                        : Phrase()}};
}

Response Runner::touch(const std::vector<Square>& squares) {
    answer_text_ = squares.empty() ? "" : squares.back().name();
    Response response = activity().touch(squares);
    if (const Bitboard wrong = response.feedback ? response.feedback->markup.squares(Mark::wrong) : Bitboard();
        wrong.any())
        answer_text_ = wrong.first().name();
    return response;
}

Response Runner::attempt(const Attempt& attempt) {
    answer_text_ = coordinates(attempt);
    const Game& game = activity().game();
    const Ruling ruling = judge(game, completed(game.position(), attempt));
    promoting_.reset();
    if (ruling)
        return activity().takes_moves() ? activity().play(*ruling) : show_aside(game, *ruling);
    if (ruling.error().reason == Reason::promotion_needed) {
        promoting_ = attempt;
        return {};
    }
    if (activity().takes_moves())
        return activity().refuse(ruling.error());
    return {.feedback = explain(game.position(), ruling.error())};
}

std::optional<Response> Runner::choose(std::size_t index) {
    if (promoting_ && scene_.promotion && index < scene_.promotion->pieces.size())
        return attempt({promoting_->from, promoting_->to, scene_.promotion->pieces[index].role});
    answer_text_ = std::to_string(index + 1);
    if (index < scene_.choices.size() && !activity().is_solved())
        return activity().choose(index);
    return std::nullopt;
}

std::optional<Response> Runner::type(const action::Type& typed) {
    return dispatch(
        read_typed_answer(scene_, activity().game().position(), typed),
        [&](const Attempt& move) -> std::optional<Response> { return attempt(move); },
        [&](const std::vector<Square>& squares) -> std::optional<Response> { return touch(squares); },
        [&](action::Choose choice) { return choose(choice.index); },
        [&](const action::Type& text) -> std::optional<Response> { return activity().write(text); },
        [](const Explanation& unread) -> std::optional<Response> { return Response{.feedback = unread}; });
}

void Runner::note(AnswerOutcome outcome) {
    const bool is_first = outcome != AnswerOutcome::right && !std::exchange(visit().has_verdict, true);
    answer_ = Answer{.step = step_, .outcome = outcome, .is_first = is_first, .text = answer_text_};
}

void Runner::note_answer(const Response& response, const Position& before) {
    if (response.effect == Response::Effect::none || !step().is_exercise())
        return;
    if (response.effect == Response::Effect::progress)
        return note(activity().is_solved() ? AnswerOutcome::solved : AnswerOutcome::right);
    note(response.feedback->tone == Tone::refused ? AnswerOutcome::refused : AnswerOutcome::wrong);
    const Explanation& why = *response.feedback;
    answer_->rule = why.tone == Tone::refused && why.reason ? name(*why.reason) : why.topic;
    answer_->fen = write_fen(before);
}

void Runner::record(Response& response) {
    if (at_end()) {
        finished_ = true;
        return;
    }
    Visit& here = visit();
    if (response.effect == Response::Effect::mistake) {
        ++mistakes_;
        ++here.slips;
    } else if (response.effect == Response::Effect::progress) {
        here.rung = 0;
    }
    here.ever_slipped = here.ever_slipped || here.slips > 0;
    if (!activity().is_solved() || here.stars > 0)
        return;

    here.stars = stars_for(here.slips + here.carried + activity().detours());
    int& best = stars_[step().name];
    best = std::max(best, here.stars);
    if (!step().is_exercise())
        return;
    here.ever_solved = true;
    Explanation praise = response.feedback.value_or(Explanation());
    // An invited refusal is shown as the refusal that it is, and the author's words follow it.
    if (praise.tone != Tone::refused) {
        praise.tone = Tone::success;
        const State state = state_of(activity().game());
        const bool names_ending =
            std::holds_alternative<Task>(step().body) && is_over(state) && praise.topic == name(state);
        if (!names_ending)
            praise.title = say("solved.stars-" + std::to_string(here.stars));
    }
    response.is_praise = true;
    here.praise = response.feedback = std::move(praise);
}

} // namespace catur

#include "base/lists.hpp"
#include "notation/write_move.hpp"
#include "play/match.hpp"
#include "rules/legal_moves.hpp"
#include "scene/action_text.hpp"

namespace catur {

// The record has the moves. What the coach has said or asked since the latest of them comes back by doing it again.

void Match::start_journal() {
    journal_plies_ = game().plies().size();
    journal_options_ = record_.options;
    journal_.clear();
}

bool Match::with_entry(std::string event, const std::function<bool()>& deed) {
    constexpr std::size_t longest_journal = 200;
    if (journal_.size() >= longest_journal)
        return deed();
    // Entered first, since the deed may start a new journal.
    journal_.push_back(std::move(event));
    const int revision = revision_;
    const bool fits = deed();
    if (revision_ == revision)
        journal_.pop_back();
    return fits;
}

Json Match::journal() const {
    Json json;
    json.number("plies", static_cast<int>(journal_plies_))
        .flag("coach", journal_options_.has_coach)
        .flag("big-mistakes", journal_options_.only_big_mistakes)
        .texts("events", journal_);
    return json;
}

void Match::repeat(const std::string& event) {
    const std::array<std::pair<std::string_view, MatchCommand>, 5> commands{
        {{"offer-draw", play::OfferDraw{}},
         {"claim-draw", play::ClaimDraw{}},
         {"threat", play::ShowThreat{}},
         {"big-mistakes", play::ToggleBigMistakes{}},
         {"coach", play::ToggleCoach{}}}};
    const MoveList moves = legal_moves(game().position());
    if (const auto action = read_action(event))
        act(*action);
    else if (const auto* command = first_where(commands, [&](const auto& each) { return each.first == event; }))
        run(command->second);
    else if (const Move* move =
                 first_where(moves, [&](Move each) { return event == "reply " + coordinates(each.attempt()); });
             move != nullptr && is_thinking())
        reply(*move);
}

Match Match::reopened(const MatchRecord& record, const Json& journal) {
    const std::vector<std::string> events = journal.texts("events");
    MatchRecord start = record;
    while (!events.empty() && count_of(start.game.plies()) > std::max(journal.number("plies"), 0))
        start.game.undo();
    if (!events.empty()) {
        start.options.has_coach = journal.flag("coach");
        start.options.only_big_mistakes = journal.flag("big-mistakes");
    }
    Match match(std::move(start));
    for (const std::string& event : events)
        match.repeat(event);

    // Another version of Catur may answer otherwise, and then the moves alone are kept.
    if (match.game().plies().size() != record.game.plies().size() ||
        !is_repetition(match.game().position(), record.game.position()) ||
        match.record_.options.has_coach != record.options.has_coach || match.record_.decision != record.decision)
        return Match(record);
    match.record_ = record;
    match.refusals_ = 0;
    return match;
}

} // namespace catur

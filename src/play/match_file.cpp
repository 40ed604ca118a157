#include "play/match_file.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/names.hpp"
#include "notation/read_pgn.hpp"
#include "notation/write_pgn.hpp"
#include "rules/outcome.hpp"

#include <fmt/format.h>

namespace catur {

GameTree exported_game(const Match& match, const Phrase& learner, const Catalogue& catalogue) {
    const MatchRecord& record = match.record();
    GameTree tree(record.game);
    tree.set_tag("Event", catalogue.plain(record.rules->title));
    for (const Color side : colors) {
        const Phrase player = record.options.computer ? learner : side_name(side);
        tree.set_tag(side == Color::white ? "White" : "Black",
                     catalogue.plain(side == record.options.computer
                                         ? say("play.computer").with("level", record.options.level)
                                         : player));
    }
    tree.set_tag("Date", record.date);
    tree.set_tag("TimeControl",
                 record.options.clock_minutes > 0 ? std::to_string(record.options.clock_minutes * 60) : "-");
    for (std::size_t ply = 0; ply < record.seconds_left.size() && ply + 1 < tree.size(); ++ply) {
        const int seconds = record.seconds_left[ply];
        tree[ply + 1].comment =
            fmt::format("[%clk {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    if (!match.is_over())
        return tree;
    const Ending& ending = *match.ending();
    tree.set_tag("Result", !ending.winner ? "1/2-1/2" : (ending.winner == Color::white ? "1-0" : "0-1"));
    tree.set_tag("Termination",
                 record.decision && record.decision->first == Decision::out_of_time ? "time forfeit" : "normal");
    tree[tree.size() - 1].comment +=
        " " + catalogue.plain(ending.why.title.empty() || record.decision ? ending.why.text : ending.why.title);
    return tree;
}

std::string write_saved_match(const MatchRecord& record) {
    GameTree tree(record.game);
    const MatchOptions& options = record.options;
    const auto put = [&](const char* tag, int number) { tree.set_tag(tag, std::to_string(number)); };
    tree.set_tag("CaturGame", record.rules->name);
    tree.set_tag("CaturComputer", options.computer ? std::string(name(*options.computer)) : "none");
    put("CaturLevel", options.level);
    put("CaturCoach", options.has_coach ? 1 : 0);
    put("CaturBigMistakes", options.only_big_mistakes ? 1 : 0);
    put("CaturSeed", static_cast<int>(options.seed));
    put("CaturMinutes", options.clock_minutes);
    put("CaturWhiteUsed", record.milliseconds_used[0]);
    put("CaturBlackUsed", record.milliseconds_used[1]);
    std::vector<std::string> points;
    points.reserve(record.turning_points.size());
    for (const TurningPoint& point : record.turning_points)
        points.push_back(std::to_string(point.cost) + "," + point.puzzle_id);
    tree.set_tag("CaturTurningPoints", join(points, ";"));
    std::vector<std::string> told;
    told.reserve(record.told.size());
    for (const Told& each : record.told)
        told.push_back(std::to_string(each.ply) + "," + each.point);
    tree.set_tag("CaturTold", join(told, ";"));
    tree.set_tag("Date", record.date);
    std::vector<std::string> clocks;
    clocks.reserve(record.seconds_left.size());
    for (const int seconds : record.seconds_left)
        clocks.push_back(std::to_string(seconds));
    tree.set_tag("CaturClocks", join(clocks, " "));
    if (const auto& decision = record.decision) {
        tree.set_tag("CaturDecision", std::string(decision_names[static_cast<std::size_t>(decision->first)]));
        tree.set_tag("CaturDecidedBy", std::string(name(decision->second)));
    }
    return write_pgn(tree);
}

std::optional<MatchRecord> read_saved_match(std::string_view text,
                                            const std::function<SharedRules(std::string_view)>& find) {
    const auto saved = PgnReader(text).next();
    const SharedRules rules = saved && !saved->error ? find(saved->tree.tag("CaturGame")) : nullptr;
    if (!rules)
        return std::nullopt;
    const GameTree& tree = saved->tree;
    const auto number = [&](const char* tag, int most) {
        return std::min(whole_number(tree.tag(tag)).value_or(0), most);
    };
    constexpr int day = 24 * 60;
    MatchRecord record{rules,
                       tree.game_at(tree.size() - 1),
                       {color_named(tree.tag("CaturComputer")),
                        std::max(number("CaturLevel", strongest_level), weakest_level),
                        number("CaturCoach", 1) == 1, number("CaturMinutes", day),
                        static_cast<std::uint32_t>(number("CaturSeed", std::numeric_limits<int>::max()))},
                       {number("CaturWhiteUsed", day * 60'000), number("CaturBlackUsed", day * 60'000)}};
    for (const std::string& point : split(tree.tag("CaturTurningPoints"), ";"))
        if (const std::vector<std::string> parts = split(point, ","); parts.size() == 2)
            record.turning_points.push_back({parts[1], whole_number(parts[0]).value_or(0)});
    record.options.only_big_mistakes = number("CaturBigMistakes", 1) == 1;
    for (const std::string& told : split(tree.tag("CaturTold"), ";"))
        if (const std::vector<std::string> parts = split(told, ","); parts.size() == 2)
            record.told.push_back({static_cast<std::size_t>(whole_number(parts[0]).value_or(0)), parts[1]});
    record.date = tree.tag("Date").starts_with('?') ? "" : tree.tag("Date");
    for (const std::string& seconds : split(tree.tag("CaturClocks")))
        record.seconds_left.push_back(whole_number(seconds).value_or(0));
    const auto* decision = std::find(decision_names.begin(), decision_names.end(), tree.tag("CaturDecision"));
    if (const auto side = color_named(tree.tag("CaturDecidedBy")); side && decision != decision_names.end())
        record.decision = {static_cast<Decision>(decision - decision_names.begin()), *side};
    // The ending's words are about the claim, so there must be one.
    if (record.decision && record.decision->first == Decision::claimed && claims_in(record.game).empty())
        record.decision.reset();
    return record;
}

} // namespace catur
